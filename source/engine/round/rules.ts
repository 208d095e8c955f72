import { type Range, sizeOf } from './range.js';

export type Rules = Range & {
  /** Null when there is no limit. */
  readonly guesses: number | null;
  readonly hints: boolean;
};

/** The fewest guesses that always suffice with hints: k of them find 2^k − 1 numbers. */
export function fewestGuesses(range: Range): number {
  return sizeOf(range).toString(2).length;
}
