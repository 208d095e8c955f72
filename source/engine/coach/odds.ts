import { isRuledOut, numbersLeft, type Position } from '../round/board.js';
import type { Rules } from '../round/rules.js';
import { pointsFor } from '../round/scoring.js';

// A position's worth is what best play earns, summed over every number still possible: a count of
// numbers found in time or, given a table, of points. Sums are whole, so comparing them is exact.

/** The chance of a win, or the points to expect, as an exact fraction. */
export type Odds = { readonly worth: number; readonly numbers: number };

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

/** Says 0% or 100% only when that is exact. */
export function percentText(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  if (percent === 0 && part > 0) return '<1%';
  if (percent === 100 && part < whole) return '>99%';
  return `${percent}%`;
}
