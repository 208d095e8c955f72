import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slipOn } from '../../../source/engine/coach/safety.js';
import { boardAfter, guessesLeft } from '../../../source/engine/round/board.js';
import { countIn } from '../../../source/engine/round/range.js';
import { newRound, outcomeOf, withGuess } from '../../../source/engine/round/round.js';
import { candidatesOf, guessesNeeded, isSafe } from '../../../source/engine/round/solver.js';
import { boardOf, gameOf, puzzleNumbers, safeOnes } from '../../support/puzzles.js';

test.each([
  [4, '50h 60h', 'left 40 numbers, and 5 guesses can check only 1 + 2 + 4 + 8 + 16 = 31.'],
  [5, '1h', 'left 999 numbers, and 9 guesses can check only 1 + 2 + … + 256 = 511.'],
  [3, '8h 8h', 'left 7 numbers, and 2 guesses can check only 1 + 2 = 3.'],
  [1, '1h', 'left 2 numbers, and 1 guess can check only 1.'],
  [2, '4h 6h 2h', 'missed the one number left.'],
  [9, '50l', 'left 49 numbers to count one by one, with only 13 guesses.'],
  [9, '8h', 'left 92 numbers. With 1 overshoot, 13 guesses cover only 13 + 12 + … + 1 = 91.'],
  [6, '3l 2l', 'was too high, and you had no overshoot left.'],
  [12, '5h 7l', 'left 7 numbers. Against a liar these take 4 guesses, and you had 3.'],
  [13, '8l 8h 1h', 'left 13 numbers, and 3 guesses can check only 1 + 2 + 4 = 7.'],
])('puzzle %i after %s: %s', (number, said, reason) => {
  const board = boardOf(number, said);
  expect(slipOn(board)).toEqual({ ordinal: board.turns.length, reason });
});

/** The most numbers that so many guesses are sure to search, found by asking the solver. */
function reachOn(board) {
  const overshoots = board.turns.filter(({ answer }) => answer === 'lower').length;
  const { twist } = board.rules;
  const rules = {
    ...board.rules,
    // A liar's slip has a sum only once the lie is told, when the hints are honest.
    twist: twist?.allowed && { ...twist, allowed: twist.allowed - overshoots },
  };
  let max = 0;
  while (guessesNeeded({ rules: { ...rules, max: max + 1 }, turns: [] }) <= guessesLeft(board))
    max++;
  return max;
}

/** For each figure that a reason may give: how it is worded, and what the solver makes it. */
const figures = [
  [/left (\d+) numbers?/, (board) => countIn(candidatesOf(board).all)],
  [/take (\d+)/, guessesNeeded],
  [/(?:you had|with only) (\d+)/, guessesLeft],
  [/(\d+) guess(?:es)? (?:can|cover)/, guessesLeft],
  [/only (\d+)/, reachOn],
];

test.each(puzzleNumbers)(
  'in puzzle %i a reason agrees with the solver, and names no guess',
  (number) => {
    const { rules } = gameOf(number);
    fc.assert(
      fc.property(fc.nat(), fc.infiniteStream(fc.noBias(fc.nat())), (seed, choices) => {
        let round = newRound(rules, { kind: 'dodging', seed });
        while (!outcomeOf(round.board)) {
          const choice = choices.next().value;
          const safe = round.board.turns.length < seed % rules.guesses ? safeOnes(round.board) : [];
          round = withGuess(round, safe[choice % safe.length] ?? 1 + (choice % rules.max));
        }
        const { board } = round;
        const unsafe = board.turns.findIndex(
          ({ guess }, index) => !isSafe(boardAfter(board, index), guess),
        );
        const slip = slipOn(board);
        expect(slip?.ordinal ?? 0).toBe(unsafe + 1);
        expect(outcomeOf(board)).toBe(slip ? 'lost' : 'won');
        if (!slip) return;

        const after = boardAfter(board, slip.ordinal);
        let unchecked = slip.reason.replace(/([\d…]+ [+=] )+|\d overshoot/g, '');
        for (const [wording, valueOn] of figures) {
          const [found, figure] = wording.exec(unchecked) ?? [];
          if (found) expect(Number(figure), slip.reason).toBe(valueOn(after));
          unchecked = unchecked.replace(wording, '');
        }
        expect(unchecked).not.toMatch(/\d|higher|lower/);
      }),
      { numRuns: 40 },
    );
  },
);
