import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { adviceLines, percentText } from '../../../source/engine/coach/coach-text.js';
import { advise, oddsWith } from '../../../source/engine/coach/odds.js';
import { arcade, arcadePoints } from '../../../source/engine/modes/arcade.js';
import { classic } from '../../../source/engine/modes/classic.js';
import { positionOf } from '../../../source/engine/round/position.js';
import { replay } from '../../../source/engine/round/round.js';

const opening = (min, max, guesses, hints = true) => ({
  rules: { min, max, guesses, hints },
  turns: [],
});

const references = readFileSync(new URL('../../samples/odds.tsv', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => /\t\d/.test(line))
  .map((line) => line.split('\t').map((cell, index) => (index === 0 ? cell : Number(cell))));

test.each(references)('%s', (_, low, high, guesses, winnable, from, to) => {
  const { odds, band } = advise(opening(low, high, guesses));
  expect(odds).toEqual({ worth: winnable, numbers: high - low + 1 });
  expect(band).toEqual({ min: from, max: to });
});

/** Tries every guess at every turn. Gives the worth of each first guess among `size` numbers. */
function exhaustiveSearch(reward) {
  const known = new Map();
  const worths = (size, ordinal) =>
    Array.from(
      { length: size },
      (_, below) =>
        reward(ordinal) + best(below, ordinal + 1) + best(size - 1 - below, ordinal + 1),
    );
  function best(size, ordinal) {
    if (size === 0 || reward(ordinal) === 0) return 0;
    const key = `${size} ${ordinal}`;
    if (!known.has(key)) known.set(key, Math.max(...worths(size, ordinal)));
    return known.get(key);
  }
  return worths;
}

function expectToAgree({ rules, turns }, points, worths) {
  const board = { rules: { ...rules, points }, turns };
  const best = Math.max(...worths);
  const { odds, band, middle } = advise(board);
  const guesses = worths.map((_, index) => index + 1);
  expect(odds.worth).toBe(best);
  expect(guesses.map((guess) => oddsWith(positionOf(board), guess).worth)).toEqual(worths);
  expect(guesses.filter((guess) => guess >= band.min && guess <= band.max)).toEqual(
    guesses.filter((guess) => worths[guess - 1] === best),
  );
  expect(worths[middle - 1]).toBe(best);
}

describe('agrees with an exhaustive search', () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])('for a win in %i guesses', (guesses) => {
    const search = exhaustiveSearch((ordinal) => (ordinal <= guesses ? 1 : 0));
    for (let size = 1; size <= 130; size++) {
      expectToAgree(opening(1, size, guesses), undefined, search(size, 1));
    }
  });

  test.each([1, 2, 3, 4, 5, 6])('for arcade points at guess %i', (ordinal) => {
    const search = exhaustiveSearch((each) => [10, 9, 5, 3][each - 1] ?? 1);
    for (let size = 1; size <= 50; size++) {
      const turns = Array(ordinal - 1).fill({ guess: size + 1, answer: 'lower' });
      const board = { ...opening(1, ordinal > 1 ? 51 : size, null), turns };
      expectToAgree(board, arcadePoints, search(size, ordinal));
    }
  });
});

test('without hints, each guess left finds one untried number, and the middle is untried', () => {
  const guesses = fc.array(fc.integer({ min: 1, max: 9 }), { maxLength: 7 });
  fc.assert(
    fc.property(guesses, (misses) => {
      const board = replay(opening(1, 10, 8, false).rules, 10, misses);
      const untried = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((each) => !misses.includes(each));
      expect(advise(board)).toMatchObject({
        odds: { worth: Math.min(untried.length, 8 - misses.length), numbers: untried.length },
        middle: untried[Math.floor((untried.length - 1) / 2)],
      });
    }),
  );
});

test.each([
  [classic.rules, undefined, 'Best chance to win: 31%', 'Best guesses: 16-85, middle 50'],
  [arcade.rules, arcadePoints, 'Expected points: 2.14', 'Best guesses: 8-43, middle 25'],
  [
    { ...classic.rules, hints: false },
    undefined,
    'Best chance to win: 5%',
    'Best guesses: any untried, middle 50',
  ],
  [
    { min: 0, max: 1e9, guesses: 30, hints: true },
    undefined,
    'Best chance to win: 100%',
    'Best guesses: 463129089-536870911, middle 500000000',
  ],
])('the advice for %j', (rules, points, ...lines) => {
  expect(adviceLines(advise({ rules, turns: [] }), { ...rules, points })).toEqual(lines);
});

test.each([
  [0, 9, '0%'],
  [1, 1e9, '<1%'],
  [1, 200, '1%'],
  [199, 200, '>99%'],
  [9, 9, '100%'],
])('%i of %i is %s', (part, whole, text) => {
  expect(percentText(part, whole)).toBe(text);
});
