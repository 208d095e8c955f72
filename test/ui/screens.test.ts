import { act } from 'react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { arcade } from '../../source/engine/modes/arcade.js';
import { classic } from '../../source/engine/modes/classic.js';
import { starting } from '../../source/engine/modes/mode.js';
import {
  answering,
  back,
  countTo,
  goTo,
  guesses,
  lookAt,
  no,
  submit,
  switchCoach,
  yes,
} from '../support/actions.js';
import { useSampleData, writeData } from '../support/data.js';
import { winningActions } from '../support/puzzles.js';
import { openScreen } from '../support/screen.js';

beforeEach(() => {
  vi.stubEnv('TZ', 'UTC');
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01T12:00:00Z') });
});
afterEach(() => void vi.useRealTimers().unstubAllEnvs());

const billion = { min: '0', max: '1000000000', guesses: '100' };
const wideAndFew = { min: '999999000', max: '1000000000', guesses: '3' };
const onMenu = (...actions) => ({ words: ['menu'], actions });
const inArcade = (...actions) => ({ words: ['arcade'], actions });
const inPuzzle = (number, ...actions) => ({ words: ['puzzles', String(number)], actions });
const inReverse = (letters) => ({ words: ['reverse'], actions: answering(letters) });

// Each has a text that it must show, whatever its snapshot says. Keys set only what the engine does
// not hold, such as a selection.
const screens = [
  ['the menu', onMenu(), 'High score: 2 points in 2 games'],
  ['the end of the menu', { ...onMenu(), keys: '\x1b[F\x1b[D\r' }, /› e Effects on/],
  ['the levels', { words: ['levels'], keys: 'j' }, '› 2 Easy'],
  ['the levels without hints', { words: ['levels'], flags: { hints: false } }, /Hints +off/],
  ['a level with spare slots', { words: ['levels', '5'], actions: guesses(25) }, /1 +25 ▲/],
  [
    'a level without hints',
    { words: ['levels', '3'], flags: { hints: false, seed: 'a' }, actions: guesses(8) },
    'Not that one',
  ],
  ['a level lost', { words: ['levels', '5'], actions: guesses(25, 38) }, 'Play again? (Y/N)'],
  ['the custom form', onMenu(goTo('custom'), ...guesses(5, 50)), 'Guesses'],
  ['the custom form refusing', onMenu(goTo('custom'), ...guesses(5, 3)), 'must be above'],
  [
    'a billion, coached',
    {
      words: ['custom'],
      flags: { ...billion, coach: true },
      actions: [...countTo(7), submit('x')],
    },
    'middle',
  ],
  [
    'wide numbers and spare slots',
    { words: ['custom'], flags: wideAndFew, actions: [switchCoach, submit(1)] },
    'Your guess is not',
  ],
  ['arcade, coached', inArcade(switchCoach, ...countTo(6), submit(99)), 'Best guess'],
  ['arcade won', inArcade(...guesses(25, 38, 34)), 'Score 5'],
  ['arcade won slowly', inArcade(...countTo(34)), 'Continue? (Y/N)'],
  ['ending a run', inArcade(submit(34), yes, back), 'End this run? (Y/N)'],
  [
    'a record summary',
    onMenu(starting(arcade), submit(34), yes, submit(36), no),
    'New high score!',
  ],
  [
    'a plain summary',
    onMenu(starting(arcade), ...countTo(34), no),
    'High score: 2 points in 2 games',
  ],
  ['classic, coached', { actions: [switchCoach] }, 'Best guesses: 37-64, middle 50'],
  ['leaving a round', { actions: [submit(50), back] }, 'Leave this round? (Y/N)'],
  ['the daily', { words: ['daily'], actions: guesses(988) }, 'Please pick a higher number'],
  [
    'the daily done',
    onMenu({ type: 'open-daily' }, ...guesses(988, 1298)),
    /Type c to copy: _[\s\S]*treak 1 day.*tomorrow[\s\S]*● ★/,
  ],
  [
    'the daily lost',
    { words: ['daily'], actions: guesses(...Array(10).fill(507)) },
    /treak 0 days[\s\S]*○ × × /,
  ],
  ['a past daily', { words: ['daily', '2026-12-25'] }, 'A past day is practice'],
  ['the puzzles', { words: ['puzzles'] }, /› +3 Up to 15[\s\S]* 4 guesses/],
  ['a lesson', inPuzzle(3), 'Guess the middle'],
  ['a small tree', inPuzzle(2, ...winningActions(2)), '1 + 2 + 4 = 7 numbers'],
  ['the largest tree', inPuzzle(3, ...winningActions(3)), '= 15'],
  ['an overshoot spent', inPuzzle(9, switchCoach, ...guesses(14, 50, 0)), /○ .*12 guesses left/],
  ['an overshoot too many', inPuzzle(9, ...guesses(50, 49)), 'slipped away at your 1st guess'],
  [
    'a liar, coached',
    inPuzzle(15, switchCoach, ...guesses(50, 75, 0)),
    /\d-\d+ fit.*(┅|\( \)) .*lie/,
  ],
  ['a liar with few numbers', inPuzzle(12, ...guesses(5, 6)), /\(1 +2 +3 +4\)/],
  ['a lie told', inPuzzle(12, ...winningActions(12).slice(0, -1)), /was the lie|Lie found/],
  [
    'a liar lost',
    inPuzzle(15, ...guesses(50, 90, 1, 2, 3, 4, 5, 6, 7, 8)),
    'slipped away at your 2nd guess',
  ],
  [
    'a billion lost',
    {
      words: ['custom'],
      flags: { ...billion, guesses: '6' },
      actions: guesses(9, 999_999_999, 5, 2e8, 3e8, 4e8),
    },
    'Play again?',
  ],
  ['a perfect loss', onMenu(starting(classic), ...guesses(50, 75, 88, 81, 85)), 'Perfect play'],
  [
    'looking back',
    { words: ['custom'], actions: [...guesses(50, 60, 88, 81, 84), lookAt(2)] },
    /2nd guess was 60.*Best guesses: 69-82.*40 numbers higher.*Lopsided.*› ?2 +60 ▲/s,
  ],
  [
    'looking back at a slip',
    inPuzzle(9, ...guesses(14, 50, 49), lookAt(2)),
    /Safe guesses: 2\d.*Unsafe/s,
  ],
  ['reverse', inReverse('hl'), 'Is it 62?'],
  ['reverse found', inReverse('hlc'), 'Play again? (Y/N)'],
  ['reverse contradicted', inReverse('hlllll'), 'Undo the last answer? (Y/N)'],
  ['the stats', onMenu(goTo('stats')), '10 rounds played, 8 won'],
  ['how to play', { ...onMenu(goTo('help')), keys: 'j' }, '↑ 1 line above'],
];

const snapshotSizes = [
  { columns: 80, rows: 24 },
  { columns: 40, rows: 12 },
];

async function open({ keys = '', ...options }) {
  useSampleData();
  const screen = await openScreen(options);
  await screen.type(keys);
  return screen;
}

describe.each(snapshotSizes)('at $columns×$rows', (size) => {
  test.each(screens)('%s', async (_, options, text) => {
    const frame = (await open({ ...size, ...options })).frame();
    expect(frame).toMatch(text);
    expect(frame).toMatchSnapshot();
  });
});

const shownLarge = [
  'the menu',
  'the levels',
  'the puzzles',
  'the custom form refusing',
  'the stats',
  'how to play',
  'a record summary',
  'classic, coached',
  'a perfect loss',
  'looking back',
  'a level without hints',
  'arcade, coached',
  'arcade won slowly',
  'the daily',
  'the largest tree',
  'a liar, coached',
  'reverse contradicted',
];

describe.each([
  { columns: 120, rows: 30 },
  { columns: 160, rows: 45 },
])('at $columns×$rows', (size) => {
  test.each(shownLarge)('%s', async (name) => {
    const [, options] = screens.find(([each]) => each === name);
    expect((await open({ ...size, ...options })).frame()).toMatchSnapshot();
  });
});

test('a notice leaves once the player has moved on', async () => {
  const screen = await openScreen({ notice: 'trouble' });
  expect(await screen.type('5')).toContain('! trouble');
  expect(await screen.type('0\r')).not.toContain('trouble');
});

test.each([
  [80, 24],
  [80, 15],
  [40, 12],
])(
  'at %i×%i a long round ends with its costliest guess and its last four',
  async (columns, rows) => {
    const options = { words: ['custom'], flags: { guesses: '9' }, actions: countTo(9) };
    const screen = await openScreen({ columns, rows, ...options });
    expect(
      screen
        .frame()
        .match(/\d(?= ▲)/g)
        .join(''),
    ).toBe('36789');
  },
);

test('the stats chart one mode at a time', async () => {
  const screen = await open(onMenu(goTo('stats')));
  expect(await screen.type('\x1b[C')).toMatch(/to win: ← Classic →[\s\S]*4 │■+ 1/);
  expect(await screen.type('\x1b[D\x1b[D')).toContain('to win: ← Middle, no hints →');
  expect(screen.frame()).not.toContain('›');
});

test('a chart that changes is brought back into view', async () => {
  const screen = await open(onMenu(goTo('stats')));
  expect(await screen.type('\x1b[F')).not.toContain('to win');
  expect(await screen.type('\x1b[C')).toContain('to win: ← Classic →');
});

test("the stats' Won column adds up to the headline's wins", async () => {
  const frame = (await open(onMenu(goTo('stats')))).frame();
  const wins = [...frame.matchAll(/│ {2}[A-Z]\w+ {2,}\d+ +(\d+)/g)].map(([, won]) => Number(won));
  expect(frame).toContain(`, ${wins.reduce((sum, won) => sum + won)} won`);
});

test('with every mode played, the first page of the stats still has all its parts', async () => {
  const rules = classic.rules;
  const round = { time: '2027-01-01', mode: 'level', secret: 50, guesses: [50], outcome: 'won' };
  const lines = [1, 2, 3, 4, 5].flatMap((level) =>
    [true, false].map((hints) => JSON.stringify({ ...round, level, rules: { ...rules, hints } })),
  );
  writeData('rounds.jsonl', lines.join('\n'));
  const screen = await openScreen(onMenu(goTo('stats')));
  expect(screen.frame()).toMatch(
    /Play 1 more round[\s\S]*Guesses to win[\s\S]*★ won[\s\S]*□ today[\s\S]*Played[\s\S]*Very Easy/,
  );
});

test('a menu left open overnight notices the new day', async () => {
  vi.useFakeTimers({
    toFake: ['Date', 'setInterval', 'clearInterval'],
    now: new Date('2027-01-01T23:59:59Z'),
  });
  const screen = await openScreen(onMenu({ type: 'open-daily' }, submit(1298), back));
  expect(screen.frame()).toContain('done today, streak 1');
  await act(async () => vi.advanceTimersByTime(5000));
  expect(screen.frame()).toContain('not played, streak 1');
});

test.each([
  ['↓', '\x1b[B'],
  ['↑', '\x1b[A'],
  ['Tab', '\t'],
  ['j', 'J'],
  ['k', 'k'],
])('the menu chooses with %s and Enter', async (_, key) => {
  const screen = await openScreen({ words: ['menu'] });
  await screen.select('Levels', key);
  expect(await screen.type('\r')).toContain('· Levels');
});

test('the custom form starts the game that it describes', async () => {
  const screen = await openScreen({ words: ['menu'] });
  const frame = await screen.type('4\r\r1,000\r\r \r');
  expect(frame).toContain('Pick a number between 1 and 1000');
  expect(frame).toMatch(/Custom, no hints.*10 guesses left/);
});

test('a half-typed guess outlives the coach, the sound key and a question', async () => {
  const screen = await openScreen();
  await screen.type('50\r7\t\x14\x1b');
  const frame = await screen.type('No\r5');
  expect(frame).toContain('› 75_');
  expect(frame).toContain('sound: on');
});

test('without hints, the screen is the same on either side of the secret', async () => {
  const play = async (seed) => {
    const screen = await openScreen({ words: ['custom'], flags: { hints: false, seed } });
    return (await screen.type('\t50\r70')).replace(`seed ${seed}`, 'seed');
  };
  // These seeds give 84 and 35.
  expect(await play('a')).toBe(await play('d'));
});

test('the dashboard scrolls to its notes, and leaves the paths to guess stats', async () => {
  const frame = await (await open(onMenu())).type('7\r      ');
  expect(frame).toContain('The trend leaves out');
  expect(frame).not.toMatch(/↓ \d+ line|rounds.jsonl/);
});

test('with puzzles solved and no rounds, the stats open with the puzzles', async () => {
  writeData('puzzles.json', '{"solved":{"1":"alone"}}');
  expect((await openScreen(onMenu(goTo('stats')))).frame()).toMatch(/│ +1 of 15 puzzles solved/);
});

test('a damaged high score is named on the screen', async () => {
  writeData('scores/high_score.txt', 'lots');
  const screen = await openScreen({ words: ['arcade'] });
  expect(screen.frame()).toContain('! high_score.txt is damaged, and is left as it is');
});

test('levels --no-hints lists the chances without hints, and starts such a round', async () => {
  const screen = await openScreen({ words: ['levels'], flags: { hints: false } });
  expect(screen.frame()).toMatch(/Very Easy .* 80%/);
  expect(await screen.type('1\r')).toContain('Very Easy, no hints');
});

test('the custom form keeps what was typed as the focus moves, and returns to a bad field', async () => {
  const screen = await openScreen({ words: ['menu'] });
  const frame = await screen.type('4\rx\t20\x1b[A\x1b[A\r');
  expect(frame).toMatch(/› Lowest number +x_[\s\S]*Highest number +20[\s\S]*Lowest number must be/);
});

test.each([
  ['help', /^(The game|The trick|The coach|Puzzles|Arcade|Daily|Reverse|Sound)$/],
  ['stats', /^(Guesses to win|Dailies|Best arcade runs)/],
])('no heading ends a page of the %s, however far it is scrolled', async (place, headings) => {
  const screen = await open({ columns: 40, rows: 12, ...onMenu(goTo(place)) });
  const lastLines = [];
  while (/↓ \d+ line/.test(screen.frame())) {
    lastLines.push(screen.frame().split('\n').slice(0, -2).findLast(Boolean));
    await screen.type('j');
  }
  expect(lastLines.length).toBeGreaterThan(20);
  expect(lastLines.filter((line) => headings.test(line))).toEqual([]);
});

test.each([
  ['arcade', /^Arcade · seed class7b +Score 0$/m],
  ['puzzles 10', /^Puzzle 10 · seed class7b +●● 9 left$/m],
])('on the smallest screen, guess %s has room for a short seed', async (words, header) => {
  const options = { columns: 40, rows: 12, words: words.split(' '), flags: { seed: 'class7b' } };
  expect((await openScreen(options)).frame()).toMatch(header);
});

test.each([
  ['Lesson', 80, /Classic · seed Lesson ─+ ■/],
  ['a\x1b[2J\u202e', 80, /seed a\ufffd\[2J\ufffd ─+ ■/],
  ['the whole class, on a Tuesday', 40, /^Classic · seed the whol.*… {2}5 left$/m],
  ['字'.repeat(99), 40, /^Classic · seed 字{8}… +5 left$/m],
])('the header shows the seed %j as text, at %i columns', async (seed, columns, header) => {
  expect((await openScreen({ columns, flags: { seed } })).frame()).toMatch(header);
});

test('the daily opens with its rule, and Tab says that it has no coach', async () => {
  const screen = await openScreen({ words: ['daily'] });
  expect(screen.frame()).toContain('One try a day. Careful halving always wins.');
  expect(screen.frame()).not.toContain('coach');
  expect(await screen.type('\t')).toContain('! The daily has no coach');
});

test('a daily that ends after midnight says that the next one is ready', async () => {
  const screen = await openScreen({ words: ['daily'] });
  vi.setSystemTime(new Date('2027-01-02T00:01:00Z'));
  expect(await screen.type('1298\r')).toContain('The next daily is ready now.');
});

test('a seed that is cut in the frame stays cut at the same letter as the score grows', async () => {
  const flags = { seed: 'the whole class, on Tuesday' };
  const screen = await openScreen({ columns: 73, words: ['arcade'], flags });
  const [title] = /^.*…/.exec(screen.frame());
  expect(await screen.type('5\r')).toMatch(new RegExp(`^${title}.*Score 10`));
});
