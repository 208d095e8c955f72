import { describe, expect, test } from 'vitest';
import { dailyRoundOn } from '../../source/engine/modes/daily.js';
import { bigText } from '../../source/ui/pictures/big-font.js';
import { colors } from '../../source/ui/theme.js';
import { countTo, guesses } from '../support/actions.js';
import { loggedRounds } from '../support/data.js';
import { openScreen } from '../support/screen.js';

const figures = (text) => bigText(text, 17).map((row) => row.trim());
const figuresOn = (frame) =>
  frame
    .split('\n')
    .slice(2, 6)
    .map((line) => line.slice(3, 20).trim());
const colourOfFigures = (screen) =>
  `ansi256(${/(\d+)m[ ▀▄█]*[▀▄█]/.exec(screen.styledFrame())[1]})`;

const rounds = [
  ['a level won', ['levels', '5'], '25\r34\r', '34', colors.good],
  ['a level lost', ['levels', '5'], '1\r2\r', '34', colors.bad],
  ['a perfect loss', ['levels', '5'], '25\r38\r', '34', colors.muted],
  ['arcade', ['arcade'], '25\r34\r', '34', colors.good],
  ['a custom round', ['custom'], '50\r84\r', '84', colors.good],
];

describe.each(rounds)('%s', (_, words, keys, number, colour) => {
  test('the question mark becomes the number', async () => {
    const screen = await openScreen({ words });
    expect(figuresOn(await screen.type(keys.slice(0, -1)))).toEqual(figures('?'));
    expect(figuresOn(await screen.type('\r'))).toEqual(figures(number));
    expect(colourOfFigures(screen)).toBe(colour);
  });
});

test('where big figures cannot fit, small ones take their place', async () => {
  const screen = await openScreen({ columns: 40, rows: 12, words: ['custom'] });
  expect(screen.frame()).toMatch(/^› _ +\[\?\]$/m);
  expect(await screen.type('84\r')).toMatch(/^› Play again.* \[84\]$/m);
});

test('the history draws the search during play, and a slot beyond the limit is blank', async () => {
  const screen = await openScreen({ words: ['levels', '5'] });
  expect(await screen.type('25\r')).toMatch(
    /│ +1 +25 ▲ +─+◆━+ +25 numbers.*\n.*│ +2 +· .*\n(│ +│ +│ +│\n){3}/,
  );
});

/** The cells that each row of the history marks as still possible. */
const barsOn = (frame) =>
  frame.match(/\d [▲▼×] +[─━◆]+/g).map((row) => row.replace(/[^━]/g, '').length);

test.each([1000, 1_000_000_000])('halving 1 to %i is a funnel at any depth', async (max) => {
  const screen = await openScreen({ words: ['custom'], flags: { max: String(max) } });
  for (let count = 1; count <= Math.log2(max) - 2; count++) {
    const [, low, high] = /(\d+) ━+ (\d+)/.exec(screen.frame()).map(Number);
    const bars = barsOn(await screen.press(String(Math.floor((low + high) / 2)), '\r'));
    expect(bars[0]).toBeGreaterThan(10);
    for (const [row, cells] of bars.entries()) {
      expect(Math.abs(cells - bars[0] / 2 ** row), screen.frame()).toBeLessThan(2);
    }
    if (high - low < 64) break;
  }
});

test('counting up is a wall, which takes the whole row', async () => {
  const frame = (await openScreen({ words: ['arcade'], actions: countTo(8) })).frame();
  expect(Math.min(...barsOn(frame))).toBeGreaterThanOrEqual(33);
  expect(frame).toContain('━  42 numbers left │');
});

describe("the history's scale", () => {
  const upTo1000 = (limit, made, size = {}) =>
    openScreen({
      words: ['custom'],
      flags: { max: '1000', guesses: String(limit) },
      actions: guesses(...made),
      ...size,
    });
  const halving = [500, 750, 625, 562, 593, 577];

  test.each([
    ['on the border', {}, /╭─ History, 5 of 6 guesses ─+ bars show 501 to 1000 ─╮/],
    ['over the compact list', { columns: 60, rows: 20 }, /bars show 501 to 1000\n +2 +750/],
  ])('is named %s once the bars zoom', async (_, size, label) => {
    expect((await upTo1000(10, halving.slice(0, 5), size)).frame()).not.toContain('bars show');
    expect((await upTo1000(10, halving, size)).frame()).toMatch(label);
  });

  test('marks a guess that is beyond it at the edge', async () => {
    const screen = await upTo1000(10, [500, 750, 875, 812, 843, 827, 835]);
    expect(screen.frame().match(/━→/g)).toHaveLength(5);
    expect(await screen.type('7\r')).toMatch(/8 +7 ▲ +←━/);
  });

  test('follows the latest unbroken rows, past an early one that is kept', async () => {
    const screen = await upTo1000(12, [1, 501, 751, 626, 563, 594, 578, 586, 582, 584]);
    expect(screen.frame()).toMatch(/bars show 564 to 593.*\n.* 1 +1 ▲ +←━+ +999 left/);
    const bars = screen.frame().match(/(?<=\d [▲▼★] +)[─━◆]+/g);
    expect(new Set(bars).size).toBe(4);
  });
});

test('without hints the bars span the whole range', async () => {
  const flags = { hints: false, max: '10', guesses: '9' };
  const screen = await openScreen({
    words: ['custom'],
    flags,
    actions: guesses(10, 9, 8, 7, 6, 5),
  });
  expect(screen.frame()).toMatch(/2 +9 × +━{30,}─+◆─{5,}/);
});

describe('the split', () => {
  test('puts each count under its own side of the typed number', async () => {
    const lines = (await (await openScreen({ rows: 14 })).type('50\r70')).split('\n');
    const row = lines.findIndex((line) => /51 ━+◆/.test(line));
    const pointer = lines[row].indexOf('◆');
    expect(lines[row + 1].slice(0, pointer)).toContain(' 19 numbers lower');
    expect(lines[row + 1].slice(pointer)).toContain('30 numbers higher');
  });

  test.each([
    ['at either end', {}, '1', /0 numbers lower +99 numbers higher/],
    [
      'on the smallest screen, coached',
      { columns: 40, rows: 12 },
      '\tx\r100',
      /99 numbers lower +0 numbers higher/,
    ],
    ['among numerals', {}, '81\r86\r83', /1 number lower +2 numbers higher/],
  ])('shows %s', async (_, options, keys, split) => {
    expect(await (await openScreen(options)).type(keys)).toMatch(split);
  });

  test.each([
    ['a ruled-out number', {}, '50\r20'],
    ['the only number left', {}, '83\r85\r84'],
    ['a round without hints', { words: ['custom'], flags: { hints: false } }, '20'],
  ])('says nothing of %s', async (_, options, keys) => {
    expect(await (await openScreen(options)).type(keys)).not.toMatch(/numbers? lower/);
  });

  test('is no help: it shows in the daily, and no round is logged as coached', async () => {
    const { rules, secret } = dailyRoundOn('2027-01-01');
    const screen = await openScreen({ words: ['daily'] });
    expect(await screen.type(String(secret))).toContain(`${secret - rules.min} numbers lower`);
    await screen.type('\r');
    expect(loggedRounds()).toMatchObject([{ coached: false }]);
  });
});

test('a guess that was ruled out is told so with its hint, until the next entry', async () => {
  const screen = await openScreen();
  expect(await screen.type('9\r')).not.toContain('ruled out');
  expect(await screen.type('9\r')).toMatch(
    /Please pick a higher number.*\n.* 9 was already ruled out/,
  );
  expect(await screen.type('x\r')).not.toContain('ruled out');
});

test('Enter on an empty box leaves the last hint in view', async () => {
  const screen = await openScreen();
  const hinted = await screen.type('50\r');
  expect(hinted).toContain('Please pick a higher number');
  expect(await screen.type('\r')).toBe(hinted);
});

test.each([
  [80, 24],
  [40, 12],
])('at %i×%i Arcade says what each slot is worth, and what a win earned', async (columns, rows) => {
  const screen = await openScreen({ columns, rows, words: ['arcade'] });
  const worths = (frame) =>
    [...frame.matchAll(/(\d) +(?:win here: |\(win \+)(\d+)/g)]
      .map(([, slot, worth]) => `${slot}:${worth}`)
      .join();
  expect(worths(screen.frame())).toBe('1:10,2:9,3:5,4:3,5:1');
  expect(worths(await screen.type('25\r'))).toBe('2:9,3:5,4:3,5:1');
  expect(await screen.type('34\r')).toContain('You win! +9 points');
});

test.each([
  ['50\r', '7', false],
  ['50\r', '1', false],
  ['50\r', '10', false],
  ['50\r', '5', false],
  ['50\r', '4', true],
  ['50\r', '11', true],
  ['79\r', '7', true],
])('after %j, typing %s is warned against: %s', async (made, typed, isWarned) => {
  expect((await (await openScreen()).type(made + typed)).includes('ruled out')).toBe(isWarned);
});
