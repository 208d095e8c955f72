import type { Board } from '../round/board.js';
import { isRuledOut, numbersLeft, type Position, positionOf } from '../round/position.js';
import { middleOf, type Range } from '../round/range.js';
import type { Rules } from '../round/rules.js';
import { pointsFor } from '../round/scoring.js';

// A position's worth is what best play earns, summed over every number still possible: a count of
// numbers found in time or, given a table, of points. Sums are whole, so comparing them is exact.

/** The chance of a win, or the points to expect, as an exact fraction. */
export type Odds = { readonly worth: number; readonly numbers: number };

export type Advice = {
  readonly odds: Odds;
  /** Every number in it that is still possible is a best guess. */
  readonly band: Range;
  readonly middle: number;
};

function reward({ points }: Rules, ordinal: number): number {
  return points ? pointsFor(points, ordinal) : 1;
}

/** One number can be found by guess `first`, two more by the next, then four, and so on. */
function bestWorth(rules: Rules, numbers: number, first: number): number {
  let worth = 0;
  let reach = 1;
  let left = numbers;
  for (let ordinal = first; left > 0 && ordinal <= (rules.guesses ?? ordinal); ordinal++) {
    worth += Math.min(reach, left) * reward(rules, ordinal);
    left -= reach;
    if (rules.hints) reach *= 2;
  }
  return worth;
}

export function bestOdds(position: Position): Odds {
  const numbers = numbersLeft(position);
  return { worth: bestWorth(position.rules, numbers, position.ordinal), numbers };
}

/** The odds of making this guess and playing best after it. */
export function oddsWith(position: Position, guess: number): Odds {
  const { rules, ordinal, possible } = position;
  const numbers = numbersLeft(position);
  const later = (count: number): number => bestWorth(rules, count, ordinal + 1);
  if (isRuledOut(position, guess)) return { worth: later(numbers), numbers };
  const below = rules.hints ? guess - possible.min : 0;
  return { worth: reward(rules, ordinal) + later(below) + later(numbers - 1 - below), numbers };
}

/** The number with as many possible ones below it as above, or one fewer. */
function middleGuess(position: Position): number {
  const start = position.possible.min + Math.floor((numbersLeft(position) - 1) / 2);
  return position.misses.reduce((middle, miss) => (miss <= middle ? middle + 1 : middle), start);
}

/** Worth rises toward the middle and mirrors beyond it, so the band's edge is found by halving. */
function bestBand(position: Position): Range {
  const { rules, possible } = position;
  if (!rules.hints) return possible;
  const best = bestOdds(position).worth;
  let edge: Range = { min: possible.min, max: middleOf(possible) };
  while (edge.min < edge.max) {
    const guess = middleOf(edge);
    const isBest = oddsWith(position, guess).worth === best;
    edge = isBest ? { ...edge, max: guess } : { ...edge, min: guess + 1 };
  }
  return { min: edge.min, max: possible.max - (edge.min - possible.min) };
}

export function advise(board: Board): Advice {
  const position = positionOf(board);
  return {
    odds: bestOdds(position),
    band: bestBand(position),
    middle: middleGuess(position),
  };
}
