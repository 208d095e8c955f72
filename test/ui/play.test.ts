import { describe, expect, test } from 'vitest';
import { verdicts } from '../../source/engine/coach/verdict.js';
import { guesses } from '../support/actions.js';
import { asOneLine } from '../support/page-rules.js';
import { openScreen } from '../support/screen.js';

describe.each([
  { columns: 80, rows: 24 },
  { columns: 40, rows: 12 },
])('at $columns×$rows', (size) => {
  test.each([
    ['the opening', ''],
    ['too low', '50\r'],
    ['too high', '50\r90\r'],
    ['typing a ruled-out number', '50\r25'],
    ['out of range', '101\r'],
    ['not a whole number', '4.2\r'],
    ['too long', `${'1'.repeat(201)}\r`],
    ['a win', '50\r75\r84\r'],
    ['a loss', '1\r50\r50\r90\r70\r'],
  ])('%s', async (_, keys) => {
    const screen = await openScreen(size);
    expect(await screen.type(keys)).toMatchSnapshot();
  });
});

test('below 40×12 it asks for room', async () => {
  const screen = await openScreen({ columns: 39, rows: 12 });
  expect(screen.frame()).toMatchSnapshot();
});

test.each([
  ['spans what is still possible', [50, 90], /^51 ━{60,} 89$/m],
  ['draws the numbers themselves once they fit', [81, 86], /82 +83 +84 +85/],
])('the number line %s', async (_, made, picture) => {
  const screen = await openScreen({ rows: 14, actions: guesses(...made) });
  expect(screen.frame()).toMatch(picture);
});

test.each([
  { columns: 39, rows: 24 },
  { columns: 80, rows: 11 },
])('at $columns×$rows no key reaches the hidden round', async (small) => {
  const screen = await openScreen();
  const before = await screen.type('7');
  await screen.resize(small);
  await screen.type('5\r\t\x1b');
  expect(await screen.resize({ columns: 80, rows: 24 })).toBe(before);
});

const smallSlips = [500, 700, 900, 950, 920, 940, 930, 925];

test.each([
  ['slipsAndWon', { max: '1000', seed: '1178' }, [...smallSlips, 928]],
  ['slipsAndLost', { max: '1000', seed: '1178' }, [...smallSlips, 927, 929]],
  ['mostlyUnlucky', { max: '64', guesses: '6', seed: '1' }, [32, 49, 58, 53, 56, 55]],
])('at 40×12 the verdict %s is whole', async (name, flags, made) => {
  const round = { words: ['custom'], flags, actions: guesses(...made) };
  const screen = await openScreen({ columns: 40, rows: 12, ...round });
  expect(asOneLine(screen.frame())).toContain(verdicts[name]);
});
