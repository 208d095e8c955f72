import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clipEntry, parseWholeNumber, readGuess } from '../../../source/engine/round/entry.js';
import entries from '../../samples/entries.json';

function resultOf(typed, range = { min: 1, max: 100 }) {
  return readGuess(typed, range);
}

test.each(entries)('$typed is $result', ({ typed, result }) => {
  expect(resultOf(typed)).toBe(result);
});

test.each([
  ['quite', 'not-a-whole-number'],
  ['4²', 'not-a-whole-number'],
  ['④', 'not-a-whole-number'],
  ['0x10', 'not-a-whole-number'],
  ['0,042', 'not-a-whole-number'],
  ['42.0', 'not-a-whole-number'],
  ['4\n2', 'not-a-whole-number'],
  ['＋４２', 42],
])('%j is %j', (typed, result) => {
  expect(resultOf(typed)).toBe(result);
});

test.each([
  ['200 characters', '42'.padStart(200, '0'), 42],
  ['201 characters', '42'.padStart(201, '0'), 'too-long'],
  ['201 characters, mostly space', 'q'.padEnd(201), 'too-long'],
  ['200 emoji', '🎲'.repeat(200), 'not-a-whole-number'],
  ['201 emoji', '🎲'.repeat(201), 'too-long'],
])('an entry of %s', (_, typed, result) => {
  expect(resultOf(typed)).toBe(result);
  expect(resultOf(clipEntry(typed))).toBe(result);
});

test('minus zero is zero', () => {
  expect(resultOf('-0', { min: 0, max: 1 })).toBe(0);
});

test('any number in range reads back, with or without commas', () => {
  const range = { min: 0, max: 1e9 };
  fc.assert(
    fc.property(fc.integer(range), (value) => {
      expect(resultOf(String(value), range)).toBe(value);
      expect(resultOf(value.toLocaleString('en-US'), range)).toBe(value);
    }),
  );
});

test('the decimal digits of every script are read', () => {
  const systems = Intl.supportedValuesOf('numberingSystem');
  const written = systems
    .map((numberingSystem) =>
      (1234567890).toLocaleString('en', { numberingSystem, useGrouping: false }),
    )
    .filter((text) => /^\p{Nd}+$/u.test(text));
  expect(written.length).toBeGreaterThan(50);
  expect(written.filter((text) => parseWholeNumber(text) !== 1234567890)).toEqual([]);
});

test.each(['²', '4²', '⑤', '½', 'Ⅴ', '五'])('%s is no decimal digit', (text) => {
  expect(parseWholeNumber(text)).toBeUndefined();
});
