import { describe, expect, test } from 'vitest';
import { guesses } from '../support/actions.js';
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
  ['leaves the whole range while little is ruled out', [1], /1 ━+ 100\b[\s\S]*99 numbers left +│/],
  ['zooms as the range shrinks', [50, 90], /\b51 ━{50,} 89\b[\s\S]*39 numbers left/],
  ['draws the numbers themselves once they fit', [81, 86], /82 +83 +84 +85/],
])('the number line %s', async (_, made, picture) => {
  const screen = await openScreen({ actions: guesses(...made) });
  expect(screen.frame()).toMatch(picture);
});

test.each([
  ['Backspace', '123\x7f', '› 12_'],
  ['Backspace on an emoji', '1🎲\x7f', '› 1_'],
  ['Backspace past the start', '1\x7f\x7f\x7f23', '› 23_'],
  ['Backspace on an over-long entry', `${'0'.repeat(999)}\x7f5`, '› 5_'],
  ['Ctrl+U', '123\x1545', '› 45_'],
  ['Backspace on a letter with marks', '1e\u0301\u0323\x7f', '› 1_'],
  ['←', '57\x1b[D1', '› 517 '],
  ['Home, Delete and End', '157\x1b[H\x1b[3~\x1b[F0', '› 570_'],
  ['Ctrl+A, Ctrl+D and Ctrl+E', '157\x01\x04\x050', '› 570_'],
  ['Ctrl+U and Ctrl+K in the middle', '123\x1b[D\x15\x1b[C45\x1b[D\x0b', '› 34_'],
  ['Ctrl+W', '7 1,000 \x17', '› 7 _'],
  ['Alt+Backspace', '7 1,000\x1b\x7f', '› 7 1,_'],
  ['Ctrl+←', '12 34\x1b[1;5D5', '› 12 534 '],
  ['Home in a long entry', `7${'0'.repeat(99)}\x015`, '› 57000'],
  ['a paste in the middle', '57\x1b[D\x1b[200~\t1\x1b\x1b[201~', '› 5 1\ufffd7 '],
  ['a direction override', '1\u202e2', '› 1\ufffd2_'],
])('editing with %s', async (_, keys, box) => {
  const screen = await openScreen();
  expect(await screen.type(keys)).toContain(box);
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
