import { describe, expect, test } from 'vitest';
import { transition } from '../../source/engine/flow/transition.js';
import { viewOf } from '../../source/engine/flow/view.js';
import { colors } from '../../source/ui/theme.js';
import { countTo, guesses, lookAt, switchCoach, win } from '../support/actions.js';
import { expectAWholeGrid, expectToFit, expectWholeWords } from '../support/page-rules.js';
import { gameOf, puzzleNumbers, winningActions } from '../support/puzzles.js';
import { openScreen } from '../support/screen.js';

const [up, down, home, end, pageUp, pageDown] = ['A', 'B', 'H', 'F', '5~', '6~'].map(
  (final) => `\x1b[${final}`,
);

const usual = { columns: 80, rows: 24 };
const smallest = { columns: 40, rows: 12 };

/** Each guess is its own ordinal, and the round is lost with the twelfth. */
const longRound = { words: ['custom'], flags: { guesses: '12' }, actions: countTo(12) };

describe.each([usual, smallest])('at $columns×$rows', (size) => {
  test.each([
    ['↑', [up], 12],
    ['↑ ↑ ↑ ↓', [up, up, up, down], 11],
    ['a held ↑', Array(20).fill(up), 1],
    ['Home', [home], 1],
    ['PgUp', [pageUp], 8],
    ['Home and PgDn', [home, pageDown], 6],
    ['↑, with text in the box', ['y', up], 12],
  ])('%s shows the guess that the history marks', async (_, keys, ordinal) => {
    const frame = await (await openScreen({ ...size, ...longRound })).press(...keys);
    expect(frame).toMatch(new RegExp(`your ${ordinal}\\w\\w guess was ${ordinal}\\b`));
    expect(frame.match(/› *\d+ +\d+ ▲/g)).toEqual([expect.stringContaining(` ${ordinal} ▲`)]);
  });

  test.each([
    ['↓', [down]],
    ['↑ ↓', [up, down]],
    ['Home and End', [home, end]],
    ['↑ and PgDn', [up, pageDown]],
  ])('%s ends on the result', async (_, keys) => {
    const screen = await openScreen({ ...size, ...longRound });
    const result = screen.frame();
    expect(result).toMatch(/↑↓? look back/);
    expect(await screen.press(...keys)).toBe(result);
  });

  test('the result marks where its history skips guesses, and a step has no gap', async () => {
    const screen = await openScreen({ ...size, ...longRound, actions: countTo(11) });
    expect(screen.frame()).not.toContain('…');
    const result = await screen.type('12\r');
    expect(result.match(/… *\d+/g)).toEqual([expect.stringMatching(/ 9$/)]);
    expect(await screen.press(up)).not.toContain('…');
  });

  test.each([
    [1, '1 2 3 4 5'],
    [6, '4 5 6 7 8'],
    [11, '8 9 10 11 12'],
  ])('the slots follow guess %i', async (ordinal, slots) => {
    const actions = [...longRound.actions, lookAt(ordinal)];
    const frame = (await openScreen({ ...size, ...longRound, actions })).frame();
    expect(frame.match(/\d+(?= ▲)/g).join(' ')).toBe(slots);
  });
});

test('with text in the box, Home and End move only its cursor', async () => {
  const screen = await openScreen(longRound);
  await screen.type(`es${home}y${pageUp}${end}`);
  expect(screen.frame()).toMatch(/You lose.*yes_/s);
});

test('a step has the numbers of a coached round with that guess typed', async () => {
  const made = guesses(500, 750, 625, 562, 593, 577, 584);
  const options = { words: ['custom'], flags: { max: '1000', guesses: '7' } };
  // The rows from the numbers down to the split. Only a note's have a capital letter.
  const picture = (frame) =>
    frame
      .split('\n')
      .slice(8, 14)
      .filter((row) => /^[^A-Z]*\d[^A-Z]*$/.test(row))
      .join('\n');
  const finished = await openScreen({ ...options, actions: made });
  for (const [index, { text }] of made.entries()) {
    const live = await openScreen({ ...options, actions: [switchCoach, ...made.slice(0, index)] });
    const typed = picture(await live.type(text));
    expect(typed).toContain('◆');
    expect(picture(await finished.press(index === 0 ? home : down))).toBe(typed);
  }
});

test("a reason has its remark's colour", async () => {
  const screen = await openScreen({ ...longRound, actions: [...longRound.actions, lookAt(1)] });
  expect(screen.styledFrame()).toContain(`38;5;${colors.warning.match(/\((\d+)/)[1]}mLopsided`);
});

test.each([
  [80, 24, '100', 70, /more than the middle: .*\n.* 69 → 34 → 17 → 8 → 4 → 2 → 1, vs 50 → .* → 1 /],
  [40, 12, '100', 70, /could leave 69 numbers, while\sthe middle, 50, leaves 50 at most/],
  [40, 12, '9', 1, /\n8 → 4 → 2 → 1, vs 4 → 2 → 1\n/],
  [80, 24, '1000', 700, /could leave 699 numbers, while the middle, 500, leaves 500 /],
  [80, 24, '1000', 490, /no extra step. It could leave 510[\s│]+numbers, while the middle, 500,/],
])(
  'at %i×%i, with %s numbers, the chains for %i have one row or give way to words',
  async (columns, rows, max, guess, reason) => {
    const flags = { max, guesses: '2' };
    const actions = [...guesses(guess, guess), lookAt(1)];
    const screen = await openScreen({ columns, rows, words: ['custom'], flags, actions });
    expect(screen.frame()).toMatch(reason);
  },
);

test('one safe guess is not told as a count, in play or afterwards', async () => {
  const screen = await openScreen({ words: ['puzzles', '8'], actions: [switchCoach] });
  expect(screen.frame()).toContain('Only guessing 7 is safe');
  expect(await screen.type(`20\r10\r${home}`)).toContain('Only guessing 7 was safe');
});

test.each([
  [['puzzles', '7'], guesses(5, 4), [/overshoots ● +■ ■ ■ ■ +4 g/, /overshoots ○ +■ ■ ■ □ +3 g/]],
  [['custom'], guesses(50, 84), [/■ ■ +7 guesses left/, /■ □ +6 guesses left/]],
  [['arcade'], guesses(20, 34), [/Attempts 0/, /Attempts 1/]],
])('the header of %j goes back with each step', async (words, actions, [first, second]) => {
  const screen = await openScreen({ words, actions });
  expect(await screen.press(home)).toMatch(first);
  expect(await screen.press(down)).toMatch(second);
});

test.each([
  [80, undefined, ['Attempts 0']],
  [80, 'a seed that is too long to be shown whole', ['Attempts 0']],
  [40, undefined, ['Attempts 0']],
  [40, 'a seed that is too long to be shown whole', null],
])(
  'in %i columns with the seed %j, a step in Arcade has no later total, and the title stays',
  async (columns, seed, figures) => {
    const screen = await openScreen({
      columns,
      words: ['arcade'],
      flags: { seed },
      actions: [win],
    });
    const headerOf = (frame) => frame.split('\n').find((row) => row.includes('Arcade'));
    const result = headerOf(screen.frame());
    const step = headerOf(await screen.press(home));
    const [title] = /^.*?(?= +─* *Score 10)/.exec(result);
    expect(step.slice(0, title.length)).toBe(title);
    expect(step.match(/\w+ \d+/g)).toEqual(figures);
  },
);

test('the hint that was the lie says so', async () => {
  const screen = await openScreen({
    ...smallest,
    words: ['puzzles', '12'],
    actions: winningActions(12),
  });
  expect(await screen.press(home)).not.toContain('I lied');
  expect(await screen.press(down)).toContain('I lied about this guess');
});

test.each([
  ['Enter', '\r', /14 guesses left.*I hide/s],
  ['u', 'u\r', /13 guesses left.*Taken back/s],
  ['Esc', '\x1b', /· Puzzles/],
])('%s does what it does on the result', async (_, keys, page) => {
  const screen = await openScreen({ words: ['puzzles', '9'], actions: guesses(14, 50, 49) });
  expect(await screen.type(up + up + keys)).toMatch(page);
  expect(screen.state().lookingAt).toBeUndefined();
});

test.each(['n\r', 'q\r'])('the page that %j leaves in the shell is the result', async (keys) => {
  const frame = await (await openScreen(longRound)).type(up + keys);
  expect(frame).toContain('You lose');
  expect(frame).not.toMatch(/Looking back|›/);
});

test("a finished daily's marks can be copied from a step", async () => {
  const screen = await openScreen({ words: ['daily'] });
  const { secret } = screen.state().screen.round.opponent;
  expect(await screen.type(`${secret}\r${up}c\r`)).toMatch(/Looking back.*terminal to copy/s);
});

test('looking back has no effects, and a round that goes on cannot be looked through', async () => {
  const over = (await openScreen(longRound)).state();
  expect(transition(over, lookAt(3))).toEqual({ state: { ...over, lookingAt: 3 }, effects: [] });
  const playing = await openScreen({ actions: guesses(50) });
  expect(transition(playing.state(), lookAt(1)).state.lookingAt).toBeUndefined();
  expect(await playing.press(up)).not.toMatch(/look/i);
});

const billion = { max: '1000000000', guesses: '5' };
const repeated = (number) => guesses(...Array(gameOf(number).rules.guesses).fill(1));

const rounds = [
  { words: ['custom'], flags: billion, actions: guesses(47e7, 9e8, 5, 62e7, 7e8) },
  { words: ['arcade'], actions: guesses(20, 32, 3, 34) },
  ...puzzleNumbers.flatMap((number) =>
    [winningActions(number), repeated(number)].map((actions) => ({
      words: ['puzzles', String(number)],
      actions,
    })),
  ),
];

test.each([smallest, { columns: 68, rows: 23 }])(
  'at $columns×$rows every step says all its words',
  async (size) => {
    for (const round of rounds) {
      const screen = await openScreen({ ...size, ...round });
      for (const _ of round.actions) {
        const frame = await screen.press(up);
        const view = viewOf(screen.state());
        expect(view.screen.lookBack).toBeDefined();
        expectToFit(frame, size);
        expectWholeWords(frame, view);
        expectAWholeGrid(screen.styledFrame(), view.screen, size);
      }
      await screen.close();
    }
  },
);
