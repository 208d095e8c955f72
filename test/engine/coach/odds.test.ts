import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { middleGuess } from '../../../source/engine/coach/best-guess.js';
import { bestOdds, oddsWith, percentText } from '../../../source/engine/coach/odds.js';
import { arcadePoints } from '../../../source/engine/modes/arcade.js';
import { positionOf, withTurn } from '../../../source/engine/round/board.js';
import { replay } from '../../../source/engine/round/round.js';

const opening = (min, max, guesses, hints = true) => ({
  rules: { min, max, guesses, hints },
  turns: [],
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
  const board = turns.reduce(withTurn, { rules: { ...rules, points }, turns: [] });
  const position = positionOf(board);
  expect(bestOdds(position).worth).toBe(Math.max(...worths));
  expect(worths.map((_, index) => oddsWith(position, index + 1).worth)).toEqual(worths);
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
      expect(bestOdds(positionOf(board))).toEqual({
        worth: Math.min(untried.length, 8 - misses.length),
        numbers: untried.length,
      });
      expect(middleGuess(positionOf(board))).toBe(untried[Math.floor((untried.length - 1) / 2)]);
    }),
  );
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
