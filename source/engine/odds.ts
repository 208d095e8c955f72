import { type Board, isRuledOut, missesOf, possibleRange } from './board.js';
import { middleOf, type Range, sizeOf } from './range.js';
import type { Rules } from './rules.js';
import { type PointsTable, pointsFor } from './scoring.js';

// A position's worth is what best play earns, summed over every number still possible: a count of
// numbers found in time, or of points. Sums stay whole numbers, so comparing them is exact.

/** What is played for: the points in the table, or without one, the win. */
export type Stakes = { readonly rules: Rules; readonly points?: PointsTable };

/** The chance of a win, or the points to expect, as an exact fraction. */
export type Odds = { readonly worth: number; readonly numbers: number };

export type Advice = {
  readonly odds: Odds;
  /** Every number in it that is still possible is a best guess. */
  readonly band: Range;
  readonly middle: number;
};

function reward({ points }: Stakes, ordinal: number): number {
  return points ? pointsFor(points, ordinal) : 1;
}

/** One number can be found by the next guess, two more by the one after, then four, and so on. */
function bestWorth(stakes: Stakes, numbers: number, nextOrdinal: number): number {
  const { guesses, hints } = stakes.rules;
  let worth = 0;
  let reach = 1;
  let left = numbers;
  for (let ordinal = nextOrdinal; left > 0 && ordinal <= (guesses ?? ordinal); ordinal++) {
    worth += Math.min(reach, left) * reward(stakes, ordinal);
    left -= reach;
    if (hints) reach *= 2;
  }
  return worth;
}

export function numbersLeft(board: Board): number {
  return sizeOf(possibleRange(board)) - missesOf(board).length;
}

export function bestOdds(board: Board, points?: PointsTable): Odds {
  const numbers = numbersLeft(board);
  const stakes = { rules: board.rules, points };
  return { worth: bestWorth(stakes, numbers, board.turns.length + 1), numbers };
}

/** The odds of making this guess and playing best after it. */
export function oddsWith(board: Board, guess: number, points?: PointsTable): Odds {
  const numbers = numbersLeft(board);
  const stakes = { rules: board.rules, points };
  const ordinal = board.turns.length + 1;
  const later = (count: number): number => bestWorth(stakes, count, ordinal + 1);
  if (isRuledOut(board, guess)) return { worth: later(numbers), numbers };
  const below = board.rules.hints ? guess - possibleRange(board).min : 0;
  return { worth: reward(stakes, ordinal) + later(below) + later(numbers - 1 - below), numbers };
}

/** The number with as many possible ones below it as above, or one fewer. */
export function middleGuess(board: Board): number {
  const start = possibleRange(board).min + Math.floor((numbersLeft(board) - 1) / 2);
  return missesOf(board).reduce((middle, miss) => (miss <= middle ? middle + 1 : middle), start);
}

/** Worth rises toward the middle and mirrors beyond it, so the band's edge is found by halving. */
function bestBand(board: Board, points?: PointsTable): Range {
  const possible = possibleRange(board);
  if (!board.rules.hints) return possible;
  const best = bestOdds(board, points).worth;
  let edge: Range = { min: possible.min, max: middleOf(possible) };
  while (edge.min < edge.max) {
    const guess = middleOf(edge);
    const isBest = oddsWith(board, guess, points).worth === best;
    edge = isBest ? { ...edge, max: guess } : { ...edge, min: guess + 1 };
  }
  return { min: edge.min, max: possible.max - (edge.min - possible.min) };
}

export function advise(board: Board, points?: PointsTable): Advice {
  return {
    odds: bestOdds(board, points),
    band: bestBand(board, points),
    middle: middleGuess(board),
  };
}
