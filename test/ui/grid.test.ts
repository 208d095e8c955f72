import { expect, test } from 'vitest';
import { contains, numbersIn } from '../../source/engine/round/range.js';
import { toAscii } from '../../source/terminal/output.js';
import { roomyOrTightGrid, rowsTakenBy } from '../../source/ui/pictures/number-grid.js';
import { colors } from '../../source/ui/theme.js';
import { answering, guesses, switchCoach } from '../support/actions.js';
import { gridOn } from '../support/page-rules.js';
import { gameOf, puzzleNumbers, winningActions } from '../support/puzzles.js';
import { openScreen } from '../support/screen.js';

const open = (options = {}) => openScreen({ columns: 120, rows: 30, ...options });
const numbersOn = (screen) => [...gridOn(screen.styledFrame()).keys()];
const from = (min, max) => numbersIn({ min, max });

/** The colour that is in force where the number stands in the grid. */
function colourOf(screen, number) {
  const { row } = gridOn(screen.styledFrame()).get(number);
  const line = screen.styledFrame().split('\n')[row];
  const before = line.slice(0, line.search(new RegExp(`(?<=[m ])${number}\\b`)));
  return `ansi256(${/.*;5;(\d+)/.exec(before)[1]})`;
}

test.each([
  ['classic', 100, 100, 20],
  ['classic', 120, 100, 20],
  ['arcade', 100, 50, 10],
  ['arcade', 120, 50, 10],
])('%s at %i×30 shows all %i numbers, in rows of %i', async (word, columns, max, perRow) => {
  const grid = gridOn((await open({ columns, words: [word] })).styledFrame());
  expect([...grid.keys()]).toEqual(from(1, max));
  expect(grid.get(perRow + 1)).toEqual({ column: grid.get(1).column, row: grid.get(1).row + 1 });
});

test.each([
  [120, 30, ['custom'], '50', /· +· +50▲ +51 /],
  [200, 50, ['custom'], '90', / 89 +90▼ +· +·/],
  [80, 24, ['levels', '3'], '3', /· +· +3▲ +4 /],
  [40, 12, ['levels', '3'], '3', /^ +· · 3▲4 5/m],
])(
  'at %i×%i in %j, after %s each number keeps its place',
  async (columns, rows, words, guess, row) => {
    const screen = await open({ columns, rows, words });
    const opening = gridOn(screen.styledFrame());
    await screen.type('\t');
    expect(gridOn(screen.styledFrame())).toEqual(opening);
    expect(await screen.type(`${guess}\r`)).toMatch(row);
    for (const [number, place] of gridOn(screen.styledFrame())) {
      expect(place).toEqual(opening.get(number));
    }
  },
);

test("the two sides of a typed number take the colours of the split's words", async () => {
  const screen = await open({ actions: guesses(50) });
  expect(colourOf(screen, 74)).toBe(colors.accent);
  await screen.type('75');
  expect([51, 74, 76, 100].map((number) => colourOf(screen, number))).toEqual([
    ...[colors.lower, colors.lower],
    ...[colors.higher, colors.higher],
  ]);
});

test('a longer range keeps the line until what is left fits, and that stretch then stays', async () => {
  const screen = await open({ words: ['custom'], flags: { max: '1000' } });
  expect(await screen.type('500\r750\r625\r')).toMatch(/501 ━+ 624[\s\S]*124 numbers still/);
  await screen.type('562\r');
  const first = gridOn(screen.styledFrame());
  expect([...first.keys()]).toEqual(from(563, 624));
  await screen.type('593\r577\r');
  expect(numbersOn(screen)).toEqual(from(577, 593));
  expect(gridOn(screen.styledFrame()).get(584)).toEqual(first.get(584));
});

test.each([
  ["the coach's best guesses", { actions: [switchCoach] }, '', /36 +\[37 .* 40\].*\n.*\[41 /],
  ['the typed number', { actions: [switchCoach] }, '64', / 63 +64o\] +65 /],
  [
    "the Liar's doubtful numbers",
    { words: ['puzzles', '15'], actions: guesses(50) },
    '',
    /\(41 .* 49\) +50\^ +51 /,
  ],
  ['misses', { words: ['custom'], flags: { hints: false } }, '7\r', / 6 +7x +8 /],
  ["Reverse's guess", { words: ['reverse'], actions: answering('hl') }, '', /61 +62o .* 75v +-/],
])('%s can be read with no colour, in ASCII', async (_, options, keys, picture) => {
  expect(toAscii(await (await open(options)).type(keys))).toMatch(picture);
});

test.each([
  ['a win', '50\r90\r84\r', [50, 84, 90], /84★ .* 90▼/],
  ['a loss', '50\r75\r88\r81\r85\r', [50, 75, ...from(81, 85), 88], /81▲ +82 +83 +84◆ +85▼/],
])('%s keeps the grid, with the guesses and the secret marked', async (_, keys, shown, row) => {
  const screen = await open({ words: ['custom'], flags: { guesses: '5' } });
  const opening = gridOn(screen.styledFrame());
  expect(await screen.type(keys)).toMatch(row);
  expect([...gridOn(screen.styledFrame())]).toEqual(shown.map((each) => [each, opening.get(each)]));
});

test('a win in a first lesson has its tree in place of the grid', async () => {
  const screen = await open({ words: ['puzzles', '2'], actions: winningActions(2) });
  expect(screen.frame()).toMatch(/lower╭.*╮higher/);
  expect(numbersOn(screen)).toEqual([]);
});

test.each([
  [['classic'], 100],
  [['custom'], 100],
  [['reverse'], 100],
  [['arcade'], 50],
  [['levels', '4'], 30],
  ...puzzleNumbers
    .map((number) => [['puzzles', String(number)], gameOf(number).rules.max])
    .filter(([, max]) => max <= 100),
])('at 80×24 %j opens with a grid of its %i numbers', async (words, max) => {
  expect(numbersOn(await openScreen({ words }))).toEqual(from(1, max));
});

test.each([
  ['a guess', ['custom'], '50\r', '· 50▲51 52'],
  ['the typed number', ['custom'], '70', '69 70◆71'],
  ['the last of a row', ['custom'], '100', '99 100◆'],
  ['neighbours', ['custom'], '82\r83\r85\r84\r', '82▲83▲84★85▼'],
  ['one before an opening bracket', ['custom'], '\t36', '35 36[37 38'],
  ['one inside an opening bracket', ['custom'], '\t37', '36[37◆38'],
  ['one inside a closing bracket', ['custom'], '\t64', '63 64]65'],
  ['one after a closing bracket', ['custom'], '\t65', '64]65◆66'],
  ['one with room for both', ['custom'], '\t40', '39  40◆]'],
])('at 80×24 only a bracket takes the mark of %s', async (_, words, keys, part) => {
  expect(await (await openScreen({ words })).type(keys)).toContain(part);
});

test('the number that is pointed at is underlined where it has no mark', async () => {
  const screen = await openScreen({
    words: ['puzzles', '9'],
    actions: [switchCoach, ...guesses(9)],
  });
  expect(await screen.type('22')).toContain('21[22]23');
  expect(screen.styledFrame()).toContain('\x1b[4m22\x1b[24m');
});

test("a past guess's mark stands alone beside a bracket", async () => {
  const screen = await openScreen({ words: ['puzzles', '15'], actions: guesses(29, 62, 47) });
  expect(screen.frame()).toContain('61  ▼(63');
});

test('at 80×24 the fullest page still has every part', async () => {
  const screen = await openScreen({ actions: [switchCoach, ...guesses(50)] });
  const parts = [
    /^╭─ GUESS THE NUMBER · Classic ─+ ■ ■ ■ ■ □ {2}4 guesses left ─╮/,
    /▄▀▀▀▄.*› 75_.*Please pick a higher number/,
    /50▲51 52 .* 68\[69 .* 74 75◆76 .* 99 100/,
    /24 numbers lower +25 numbers higher.*Best guesses: 69-82.*Best chance to win/,
    /╭─ History ─.*│ {3}1 {2}50 ▲.*│ {3}5 {3}·.*╰─ enter guess · .* ─+╯$/,
  ];
  expect(await screen.type('75')).toMatch(
    new RegExp(parts.map(({ source }) => source).join('.*'), 's'),
  );
});

test('a narrow, tall page has the hundred numbers in rows of ten', async () => {
  const grid = gridOn((await open({ columns: 50, rows: 32 })).styledFrame());
  expect([...grid.keys()]).toEqual(from(1, 100));
  expect(grid.get(11)).toEqual({ column: grid.get(1).column, row: grid.get(1).row + 1 });
});

test.each([
  [9, 5],
  [10, 9],
])('with %i rows to spare, a grid of five rows takes %i', (rows, taken) => {
  expect(rowsTakenBy(roomyOrTightGrid({ min: 1, max: 100 }, { width: 100, rows }))).toBe(taken);
});

test('a bar says how many numbers are still possible, but not on a result', async () => {
  const screen = await open({ words: ['custom'], flags: { max: '1000', guesses: '2' } });
  expect(await screen.type('1\r')).toContain('999 numbers still possible');
  expect(await screen.type('2\r')).toMatch(/You lose.*2 [─━◆]+ 1000/s);
  expect(screen.frame()).not.toContain('still possible');
});

test("a split's words stand by the numbers that they count", async () => {
  const screen = await open({ columns: 160, rows: 45, words: ['puzzles', '2'] });
  const lines = (await screen.type('2')).split('\n');
  const grid = gridOn(screen.styledFrame());
  const words = lines[grid.get(1).row + 1];
  const columnsOf = (text) => ({
    min: words.indexOf(text),
    max: words.indexOf(text) + text.length,
  });
  expect(contains(columnsOf('1 number lower'), grid.get(1).column)).toBe(true);
  expect(contains(columnsOf('5 numbers higher'), grid.get(5).column)).toBe(true);
});

test.each([
  ['classic', '84\r'],
  ['reverse', 'c\rn\r'],
])('the page that %s leaves in the shell has no grid', async (word, keys) => {
  const frame = await (await openScreen({ words: [word] })).type(keys);
  expect(frame).toMatch(/You win|Your number is 50/);
  expect(frame).not.toMatch(/· +· +·/);
});
