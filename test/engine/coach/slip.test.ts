import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewSafety, slipOn, slipTexts } from '../../../source/engine/coach/safety.js';
import { boardAfter, guessesLeft } from '../../../source/engine/round/board.js';
import { countIn, numbersIn } from '../../../source/engine/round/range.js';
import { newRound, outcomeOf, withGuess } from '../../../source/engine/round/round.js';
import { candidatesOf, guessesNeeded, isSafe } from '../../../source/engine/round/solver.js';
import { boardOf, gameOf, puzzleNumbers, safeOnes } from '../../support/puzzles.js';

const reviewedReason = (board) => reviewSafety(board, { secret: 1, wasCoached: false }).closing[0];
const slipText = (board) => slipTexts(board)[0];

test.each([
  [
    3,
    '2h',
    '13 numbers are left. Removing the middle and a side (13 → 6 → 3) leaves 3 numbers for your last guess.',
  ],
  [
    3,
    '2h 9l',
    '6 numbers are left. Removing the middle and a side (6 → 3) leaves 3 numbers for your last guess.',
  ],
  [
    4,
    '50h 60h',
    '40 numbers are left. Removing the middle and a side (40 → 20 → 10 → 5 → 2) leaves 2 numbers for your last guess.',
  ],
  [
    5,
    '1h',
    '999 numbers are left. Removing the middle and a side (999 → 499 → 249 → 124 → 62 → 31 → 15 → 7 → 3) leaves 3 numbers for your last guess.',
  ],
  [1, '3l', 'It could be 1 or 2, and you have only one guess.'],
  [2, '1h 2h', '5 numbers are left, and you have only one guess.'],
  [2, '1h 3h', 'It could be 4, 5, 6 or 7, and you have only one guess.'],
  [9, '50l', '49 numbers are left. Counting up, 13 guesses cover only 13.'],
  [9, '8h', '92 numbers are left. With 1 overshoot, 13 guesses cover only 13 + 12 + … + 1 = 91.'],
  [12, '5h 7l', '7 numbers are left. Against a liar they take 4 guesses, not 3.'],
  [
    13,
    '8l 8h 1h',
    '13 numbers are left. Removing the middle and a side (13 → 6 → 3) leaves 3 numbers for your last guess.',
  ],
])('puzzle %i after %s: %s', (number, said, reason) => {
  expect(slipText(boardOf(number, said))).toBe(`You can't win now. ${reason}`);
});

test.each([
  [
    3,
    '2h 9l',
    'That guess left 13 numbers. Removing the middle and a side (13 → 6 → 3) leaves 3 numbers for your last guess.',
  ],
  [1, '3l 1h', 'After that guess it could be 1 or 2, and you had only one guess.'],
  [2, '4h 6h 2h', 'That guess missed the one number left.'],
  [6, '3l 2l', 'That guess was one overshoot too many.'],
])('the review of puzzle %i after %s: %s', (number, said, reason) => {
  expect(reviewedReason(boardOf(number, said))).toBe(reason);
});

test('a long chain has a briefer wording, without its middle', () => {
  expect(slipTexts(boardOf(5, '1h')).at(-1)).toContain('(999 → 499 → … → 3) leaves 3 numbers');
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
  [/(?<!leaves \d*)(\d+) numbers/, (board) => countIn(candidatesOf(board).all)],
  [/take (\d+)/, guessesNeeded],
  [/not (\d+)/, guessesLeft],
  [/(\d+) guesses cover/, guessesLeft],
  [/only (\d+)/, reachOn],
  [/leaves (\d+)/, leftByHalving],
];

/** What the last guess would face after the middle, and the worse hint, every time until then. */
function leftByHalving(board) {
  let left = candidatesOf(board).all.flatMap(numbersIn);
  for (let guess = 1; guess < guessesLeft(board); guess++)
    left = left.slice(Math.floor((left.length - 1) / 2) + 1);
  expect(left.length).toBeGreaterThan(1);
  return left.length;
}

function expectToAgree(reason, board) {
  let unchecked = reason.replace(/([\d…]+ [+=] )+|\d overshoot|\(.*\)|be [\d, ]+ or \d+/g, '');
  for (const [wording, valueOn] of figures) {
    const [found, figure] = wording.exec(unchecked) ?? [];
    if (found) expect(Number(figure), reason).toBe(valueOn(board));
    unchecked = unchecked.replace(wording, '');
  }
  expect(unchecked).not.toMatch(/\d|higher|lower/);
}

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
        expect(slip ?? 0).toBe(unsafe + 1);
        expect(outcomeOf(board)).toBe(slip ? 'lost' : 'won');
        if (!slip) return;

        expectToAgree(reviewedReason(board), boardAfter(board, slip));
        for (let count = slip; count < board.turns.length; count++)
          expectToAgree(slipText(boardAfter(board, count)), boardAfter(board, count));
      }),
      { numRuns: 40 },
    );
  },
);
