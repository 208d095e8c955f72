import { isRuledOut, numbersLeft, type Position } from '../round/board.js';
import { contains, type Range, sizeOf } from '../round/range.js';
import { guessesToHalve } from '../round/rules.js';

// A best guess is a possible number that finds the secret in the fewest guesses on average. It
// always keeps the best odds and the most points too, so it is one rule for every mode.

export type Quality = 'best' | 'costly' | 'ruled-out';

/** Halving gains nothing without hints, or when no guess will follow. */
export function canHalve({ rules, ordinal }: Position): boolean {
  return rules.hints && ordinal !== rules.guesses;
}

/**
 * The range whose possible numbers are all best guesses. With 2^h ≤ n < 2^(h+1) numbers left, such
 * a guess leaves from 2^(h−1) − 1 to 2^h − 1 of them on each side.
 */
export function bestBand(position: Position): Range {
  const { possible } = position;
  if (!canHalve(position)) return possible;
  const numbers = sizeOf(possible);
  // The stats come here for every logged guess, and a shift is far quicker than `**`.
  const power = 1 << (guessesToHalve(numbers) - 1);
  const fewestOnASide = Math.max(power / 2 - 1, numbers - power);
  return { min: possible.min + fewestOnASide, max: possible.max - fewestOnASide };
}

export function qualityOf(position: Position, guess: number): Quality {
  if (isRuledOut(position, guess)) return 'ruled-out';
  return contains(bestBand(position), guess) ? 'best' : 'costly';
}

/** The number with as many possible ones below it as above, or one fewer. */
export function middleGuess(position: Position): number {
  const start = position.possible.min + Math.floor((numbersLeft(position) - 1) / 2);
  return position.misses.reduce((middle, miss) => (miss <= middle ? middle + 1 : middle), start);
}

/** How many numbers the guess leaves if it gets the worse of its two hints. */
export function mostLeftBy(position: Position, guess: number): number {
  const { rules, possible } = position;
  if (isRuledOut(position, guess)) return numbersLeft(position);
  return rules.hints
    ? Math.max(guess - possible.min, possible.max - guess)
    : numbersLeft(position) - 1;
}

export function mostLeftByMiddle(position: Position): number {
  return mostLeftBy(position, middleGuess(position));
}
