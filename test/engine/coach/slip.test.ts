import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slipOn } from '../../../source/engine/coach/slip.js';
import { boardAfter, guessesLeft } from '../../../source/engine/round/board.js';
import { countIn } from '../../../source/engine/round/range.js';
import { newRound, outcomeOf, withGuess } from '../../../source/engine/round/round.js';
import { candidatesOf, guessesNeeded, isSafe } from '../../../source/engine/round/solver.js';
import { boardOf, gameOf, puzzleNumbers, safeOnes } from '../../support/puzzles.js';

test.each([
  [4, '50h 60h', '40 numbers are left, and 5 guesses can search only 31.'],
  [2, '4h 6h 2h', 'That number was ruled out, and you had no guess to spare.'],
  [9, '50l', '49 numbers are left to count one by one, and you have 13 guesses.'],
  [9, '8h', '92 numbers are left. With one overshoot, 13 guesses cover 13 + 12 + … + 1 = 91.'],
  [6, '3l 2l', 'That was too high, and you had no overshoot left.'],
  [12, '5h 7l', '1 number fits and 6 need a lie. That takes 4 guesses, and you have 3.'],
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
    twist: twist && { ...twist, allowed: twist.allowed - overshoots },
  };
  let max = 0;
  while (guessesNeeded({ rules: { ...rules, max: max + 1 }, turns: [] }) <= guessesLeft(board))
    max++;
  return max;
}

/** For each figure that a reason may give: how it is worded, and what the solver makes it. */
const figures = [
  [/(\d+) numbers? (?:is|are) left/, (board) => countIn(candidatesOf(board).all)],
  [/(\d+) numbers? fits?/, (board) => countIn(candidatesOf(board).fitting)],
  [/(\d+) needs? a lie/, (board) => countIn(candidatesOf(board).doubtful)],
  [/takes (\d+)/, guessesNeeded],
  [/you have (\d+)/, guessesLeft],
  [/(\d+) guess(?:es)? (?:can|cover)/, guessesLeft],
  [/(?:only|=) (\d+)/, reachOn],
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
        let unchecked = slip.reason.replace(/(\d+ \+ )+(… \+ )?1 (?==)|2 overshoots/, '');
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
