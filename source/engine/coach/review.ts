import type { Board, Turn } from '../round/board.js';
import { isRuledOut, openingPosition, type Position, positionAfter } from '../round/position.js';
import { sizeOf } from '../round/range.js';
import { bestOdds, type Odds, oddsWith } from './odds.js';

export type Quality = 'best' | 'costly' | 'ruled-out';

export type ReviewedTurn = Turn & {
  readonly ordinal: number;
  readonly quality: Quality;
  /** With a best guess, and with this one. */
  readonly before: Odds;
  readonly after: Odds;
  readonly isNearMiddle: boolean;
};

/** In the middle third. Halving gains nothing on the last guess or without hints, so those pass. */
function isNearMiddle({ rules, ordinal, possible }: Position, guess: number): boolean {
  if (!rules.hints || ordinal === rules.guesses) return true;
  return Math.abs(guess - (possible.min + possible.max) / 2) < sizeOf(possible) / 6 + 0.5;
}

/** Judges each guess by what was known when it was made. */
export function reviewTurns({ rules, turns }: Board): ReviewedTurn[] {
  let next = openingPosition(rules);
  return turns.map((turn) => {
    const { guess, answer } = turn;
    const position = next;
    next = positionAfter(position, turn);
    const before = bestOdds(position);
    const after = oddsWith(position, guess);
    const keptWorth = after.worth === before.worth ? 'best' : 'costly';
    return {
      guess,
      answer,
      ordinal: position.ordinal,
      quality: isRuledOut(position, guess) ? 'ruled-out' : keptWorth,
      before,
      after,
      isNearMiddle: isNearMiddle(position, guess),
    };
  });
}

function costOf({ before, after }: ReviewedTurn): number {
  return (before.worth - after.worth) / before.numbers;
}

/** The worst of the guesses that were not best, in playing order. */
export function costliestTurns(turns: readonly ReviewedTurn[], most: number): ReviewedTurn[] {
  return turns
    .filter(({ quality }) => quality !== 'best')
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, most)
    .sort((a, b) => a.ordinal - b.ordinal);
}
