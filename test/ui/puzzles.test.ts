import { expect, test } from 'vitest';
import { adviseSafety, reviewSafety, slipTexts } from '../../source/engine/coach/safety.js';
import { commentaryOn } from '../../source/engine/coach/twists/table.js';
import { viewOf } from '../../source/engine/flow/view.js';
import { dictionaryText, puzzles } from '../../source/engine/modes/puzzle-sets.js';
import { guesses, switchCoach } from '../support/actions.js';
import { useSampleData, writeData } from '../support/data.js';
import { watchOverdrawing } from '../support/overdrawing.js';
import { asOneLine, expectAWholeGrid, expectWholeWords } from '../support/page-rules.js';
import { boardOf, puzzleNumbers, winningActions } from '../support/puzzles.js';
import { openScreen } from '../support/screen.js';

const smallest = { columns: 40, rows: 12 };
const hasOneOf = (texts) => (frame) => texts.some((text) => frame.includes(text));

test.each(puzzles.map((puzzle, index) => [index + 1, puzzle]))(
  'puzzle %i says all its words on the smallest screen, one note at a time',
  async (number, { tip, closing, kind, guesses: limit }) => {
    const frameAfter = async (actions) =>
      asOneLine(
        (await openScreen({ ...smallest, words: ['puzzles', String(number)], actions })).frame(),
      );
    const rule = kind.rule.at(-1);
    const [[advice]] = adviseSafety(boardOf(number, '')).note;
    const [firstGuess] = winningActions(number);
    expect(await frameAfter([])).toSatisfy((frame) =>
      [kind.name, kind.greeting.at(-1), rule, tip].every((text) => frame.includes(text)),
    );
    const notesAfter = async (actions) => {
      const frame = await frameAfter(actions);
      return [rule, tip, advice, 'Enter u'].filter((text) => frame.includes(text));
    };
    const isCrowded = (await frameAfter([firstGuess])).includes('Overshoot spent');
    expect(await notesAfter([firstGuess])).toEqual(isCrowded ? [rule] : [rule, tip]);
    expect(await notesAfter([switchCoach])).toEqual([advice]);
    expect(await notesAfter([switchCoach, ...guesses(1)])).toEqual(['Enter u']);
    const slipped = boardOf(number, '1h');
    const past = reviewSafety(slipped, { secret: 2, wasCoached: false }).closing;
    expect(await frameAfter(guesses(1))).toSatisfy(hasOneOf(slipTexts(slipped)));
    expect(await frameAfter(guesses(...Array(limit).fill(1)))).toSatisfy(hasOneOf(past));
    const won = await frameAfter(winningActions(number));
    expect(won).toContain('every guess kept the win sure.');
    expect(won).toSatisfy(hasOneOf(number <= 2 ? ['lower╭'] : closing));
  },
);

test.each(puzzleNumbers)('at 80×24 puzzle %i keeps its tip to the last guess', async (number) => {
  const screen = await openScreen({ words: ['puzzles', String(number)] });
  for (const { text } of winningActions(number)) {
    expect(screen.frame()).toContain(puzzles[number - 1].tip);
    await screen.type(`${text}\r`);
  }
});

test('the list starts on the first unsolved puzzle, and takes numbers of two digits', async () => {
  useSampleData();
  const screen = await openScreen({ words: ['menu'] });
  expect(await screen.type('p\r')).toMatch(/› +3 Up to 15/);
  expect(await screen.type('12')).toMatch(/› 12 Up to 9/);
  expect(await screen.type('\b\b9\r')).toContain('· Puzzle 9');
});

test.each([
  [80, 24],
  [40, 12],
])(
  'at %i×%i the list has each set with its rule and progress, and marks in colour',
  async (columns, rows) => {
    useSampleData();
    const screen = await openScreen({ columns, rows, words: ['puzzles'] });
    expect(screen.frame()).toMatch(/Halving( →)? 2 of 5[\s\S]*Start here/);
    expect(screen.styledFrame()).toContain('38;5;29m★');
    expect(await screen.type('\x1b[C')).toMatch(
      /Overshoot( →)? 1 of 5[\s\S]*› +8 Up to 28[\s\S]*9 Up to 100( in 14)? ☆/,
    );
  },
);

test.each([
  [72, 21],
  [82, 23],
])('at %i×%i the three sets stand level, with every row in view', async (columns, rows) => {
  const frame = (await openScreen({ columns, rows, words: ['puzzles'] })).frame();
  expect(frame).toMatch(/1 Up to 3 in 2 +6 Up to 6 in 3 +11 Up to 5 in 4/);
  expect(frame).toMatch(/h Random +o Random +l Random/);
});

test.each([
  [40, 12],
  [68, 21],
  [71, 24],
  [72, 21],
  [80, 24],
  [120, 30],
])('at %i×%i the list tells puzzles 9 and 10 apart, with every mark', async (columns, rows) => {
  const solved = Object.fromEntries(puzzleNumbers.map((number) => [number, 'alone']));
  writeData('puzzles.json', JSON.stringify({ solved }));
  const overdrawn = watchOverdrawing();
  const frame = await (await openScreen({ columns, rows, words: ['puzzles'] })).type('6');
  expect(frame).toMatch(
    / 9 Up to 100 (in 14 ★|★ +14 guesses).*\n.*10 Up to 100 (in 9 ★|★ +9 guesses)/,
  );
  expect(overdrawn()).toEqual([]);
});

test('a win leads on, a loss offers the same again, and after the last come random liars', async () => {
  const open = (number, actions) => openScreen({ words: ['puzzles', String(number)], actions });
  expect(await (await open(5, winningActions(5))).type('y\r')).toContain('· Puzzle 6');
  expect(await (await open(6, guesses(6, 5))).type('y\r')).toMatch(/· Puzzle 6.*3 guesses left/);
  expect(await (await open(15, winningActions(15))).type('y\r')).toContain('Random puzzle, Liar');
});

test.each([
  ['h', 'Halving'],
  ['o', 'Overshoot'],
  ['l', 'Liar'],
])('%s on the list draws a random %s puzzle', async (key, name) => {
  const screen = await openScreen({ words: ['puzzles'] });
  expect(screen.frame()).toContain(`${key} Random`);
  expect(await screen.type(`${key}\r`)).toContain(`Random puzzle, ${name}`);
});

test.each([
  ['4', true],
  ['15', false],
])('in puzzle %s a repeated guess is warned against: %s', async (number, isWarned) => {
  const screen = await openScreen({ words: ['puzzles', number] });
  expect((await screen.type('50\r50')).includes('already ruled out')).toBe(isWarned);
});

test.each([
  ['the word', 'UNDO\r', '50\r'],
  ['u on the lost result', 'u\r', '50\r49\r'],
])('%s takes a slip back, as the help line says', async (_, key, entries) => {
  const screen = await openScreen({ ...smallest, words: ['puzzles', '9'] });
  expect(screen.frame()).toContain('tab coach (counts as help)');
  expect(await screen.type(entries)).toMatch(/it counts as help[\s\S]*type u: undo/);
  expect(await screen.type(key)).toMatch(/14 guesses left[\s\S]*› _ +\[\?\]\n.*Taken back/m);
});

test.each(['50\r', '50\r49\r'])('after a slip by %j, ↑ types nothing', async (entries) => {
  const screen = await openScreen({ words: ['puzzles', '9'] });
  expect(await screen.type(`${entries}\x1b[A`)).not.toContain('undo_');
});

test('Backspace only edits, and with no slip u costs nothing', async () => {
  const screen = await openScreen({ words: ['puzzles', '9'] });
  expect(await screen.type('14\ru\r')).toMatch(
    /13 guesses left[\s\S]*higher[\s\S]*Nothing to take back/,
  );
  expect(await screen.type('50\r12\b')).toMatch(/› 1_ [\s\S]*can't win/);
  expect(await screen.type('\b'.repeat(30))).toMatch(/› _ [\s\S]*can't win/);
});

test('after a slip the coach gives way to a warning', async () => {
  const actions = [switchCoach, ...guesses(14, 50)];
  const screen = await openScreen({ words: ['puzzles', '9'], actions });
  expect(screen.styledFrame()).toContain("38;5;136mYou can't win now");
  expect(screen.frame()).not.toContain('Safe guesses');
});

test.each([
  [4, [], '60', ['59 numbers lower', '40 numbers higher']],
  [
    4,
    [switchCoach],
    '70',
    ['69 numbers lower (need 7 guesses)', '30 numbers higher (need 5 guesses)'],
  ],
  [9, [], '50', ['49 numbers lower, one by one', '50 numbers higher']],
  [10, [], '50', ['49 numbers lower', '50 numbers higher']],
  [6, guesses(6), '2', ['1 number lower: you lose', '3 numbers higher']],
  [6, [switchCoach, ...guesses(6)], '1', ['0 numbers lower', '4 numbers higher (need 4 guesses)']],
  [
    12,
    [],
    '2',
    ['if lower: 1 fits every hint, 7 need a lie', 'if higher: 7 fit every hint, 1 needs a lie'],
  ],
  [12, [switchCoach], '2', ['if lower: 1 fits every hint, 7 need a lie (need 4 guesses)']],
])('in puzzle %i after %j, typing %s shows %j', async (number, actions, typed, sides) => {
  const screen = await openScreen({ words: ['puzzles', String(number)], actions });
  const frame = await screen.type(typed);
  for (const side of sides) expect(frame).toContain(` ${side}  `);
});

test('the smallest screen holds both sides of a coached liar split', async () => {
  const screen = await openScreen({
    ...smallest,
    words: ['puzzles', '15'],
    actions: [switchCoach],
  });
  expect(await screen.type('50')).toMatch(
    /lower: 49 fit, 50 need a lie; 9 guesses\nhigher: 50 fit, 49 need a lie; 9 guesses/,
  );
});

test.each([
  [[], '(1 + 100) / 2 ≈ 50'],
  [guesses(50), '(51 + 100) / 2 ≈ 75'],
  [guesses(50, 75), '(76 + 100) / 2 = 88'],
])('after %j the halving coach shows the sum %s', async (actions, sum) => {
  const screen = await openScreen({ ...smallest, words: ['puzzles', '4'], actions });
  expect(screen.frame()).not.toContain(sum);
  expect(await screen.type('\t')).toContain(sum);
});

test('overshoots are a gauge in the header, and spending one is announced', async () => {
  const screen = await openScreen({ words: ['puzzles', '10'] });
  expect(screen.frame()).toContain('overshoots ●●');
  expect(await screen.type('90\r')).toMatch(/overshoots ●○[\s\S]*Overshoot spent: 1 left/);
  expect(await screen.type('80\r')).toMatch(/overshoots ○○[\s\S]*Overshoot spent: none left/);
});

test.each([
  ['3l', 'count up from 1'],
  ['1h 6l', 'none left'],
])('counting up is advised only while it can win: after %s, %j', (said, text) => {
  const board = boardOf(6, said);
  expect(commentaryOn(board).news(board)).toBe(`Overshoot spent: ${text}`);
});

test('the row of a slip that was also the lie still says that it was unsafe', async () => {
  const flags = { seed: 'f' };
  const screen = await openScreen({
    words: ['puzzles', '12'],
    flags,
    actions: guesses(5, 7, 9, 9, 2),
  });
  expect(screen.frame()).toContain('unsafe: try 6; the lie');
});

test.each([
  [1, 40, 12, '1 + 2 = 3 numbers'],
  [2, 40, 12, '1 + 2 + 4 = 7 numbers'],
  [3, 72, 21, '1 + 2 + 4 + 8 = 15 numbers'],
  [3, 80, 23, '1 + 2 + 4 + 8 = 15 numbers'],
  [3, 80, 24, '1 + 2 + 4 + 8 = 15 numbers'],
])(
  'a win in puzzle %i at %i×%i draws the tree, with its path and %s',
  async (number, columns, rows, sum) => {
    const actions = winningActions(number);
    const screen = await openScreen({ columns, rows, words: ['puzzles', String(number)], actions });
    expect(screen.frame().match(/\(\d+\)/g)).toEqual(actions.map(({ text }) => `(${text})`));
    expect(screen.frame()).toContain(sum);
    expect(screen.frame()).toMatch(/lower╭.*╮higher +1st .*can find 1.*\n.* 2nd .*can find 2/);
  },
);

test('a lost lesson draws no tree', async () => {
  const screen = await openScreen({ words: ['puzzles', '1'], actions: guesses(1, 1) });
  expect(screen.frame()).not.toMatch(/lower╭/);
});

test.each([
  ['a Liar slip', 12, guesses(1), true],
  ['its take-back', 12, guesses(1, 'u'), true],
  ['a safe guess against the Liar', 12, guesses(5), false],
  ['a Halving slip', 4, guesses(1), false],
])(
  'after %s the split shows what each side takes, with no coach',
  async (_, number, actions, isShown) => {
    const screen = await openScreen({ words: ['puzzles', String(number)], actions });
    expect(/lower.*need \d guesses.*\n.*higher.*need \d guesses/.test(await screen.type('6'))).toBe(
      isShown,
    );
  },
);

test('the marks are explained once a puzzle has one', async () => {
  expect((await openScreen({ words: ['puzzles'] })).frame()).not.toContain('★');
  useSampleData();
  expect((await openScreen({ words: ['puzzles'] })).frame()).toContain('☆ solved with help');
});

test("a larger Halving win gives the player's own counts, though they were not all halves", async () => {
  const screen = await openScreen({ words: ['puzzles', '4'], actions: winningActions(4) });
  expect(screen.frame()).toContain('Numbers left: 100 → 63 → 31 → 15 → 7 → 3 → 1');
  expect(screen.frame()).toContain('6 guesses cut them down, and the 7th named the one number');
});

test('a chain that must break does so after an arrow', async () => {
  const actions = winningActions(5);
  const screen = await openScreen({ ...smallest, words: ['puzzles', '5'], actions });
  expect(screen.frame()).toMatch(/^Numbers left: 1000 →.* →\n\d.* → 1$/m);
});

test.each([
  [1, 'the side with more numbers'],
  [7, 'the harder side'],
  [12, 'the harder side'],
])('puzzle %i says that the number hides on %s, and a slip shows it', async (number, side) => {
  const screen = await openScreen({ words: ['puzzles', String(number)] });
  expect(screen.frame()).toContain(`I hide on ${side}. I `);
  expect(await screen.type('1\r')).toContain(`I hid on ${side}`);
  expect(await screen.type('u\r')).not.toContain('I hid');
});

test.each([
  [4, 7, '93 → 46 → 23 → 11 → 5 → 2) leaves 2 numbers'],
  [5, 1, '999 → 499 → 249 → 124 → 62 → 31 → 15 → 7 → 3) leaves 3 numbers'],
])('at 80×24, puzzle %i after %i gives the whole chain', async (number, guess, chain) => {
  const screen = await openScreen({ words: ['puzzles', String(number)], actions: guesses(guess) });
  expect(asOneLine(screen.frame())).toContain(`${chain} for your last guess.`);
});

test.each([
  [{}, 2, '5 → 2'],
  [{}, 3, '13 → 6 → 3'],
  [smallest, 3, '13 → 6 → 3'],
])('at %j a slip in puzzle %i says how %s comes about', async (size, number, chain) => {
  const screen = await openScreen({ ...size, words: ['puzzles', String(number)] });
  const text = asOneLine(await screen.type('2\r'));
  expect(text).toContain(`Removing the middle and a side (${chain}) leaves`);
  expect(text).toMatch(/Enter u to go back|type u: undo/);
});

test('the last lesson carries the idea to a dictionary, as How to play does', async () => {
  const screen = await openScreen({ words: ['puzzles', '5'], actions: winningActions(5) });
  expect(asOneLine(screen.frame())).toContain(
    `the 10th named the one number left. ${dictionaryText}`,
  );
  expect(asOneLine(await screen.type('\x1b\x1b8\r'))).toContain(dictionaryText);
});

test.each(puzzleNumbers)(
  'in the narrowest frame, puzzle %i keeps its numbers as it is typed in',
  async (number) => {
    const size = { columns: 68, rows: 23 };
    const screen = await openScreen({
      ...size,
      words: ['puzzles', String(number)],
    });
    for (const keys of ['2', '\t', '\b1\r', '3']) {
      await screen.type(keys);
      expectAWholeGrid(screen.styledFrame(), viewOf(screen.state()).screen, size);
      expectWholeWords(screen.frame(), viewOf(screen.state()));
    }
  },
);
