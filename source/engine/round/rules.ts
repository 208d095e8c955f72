import { type Range, sizeOf } from './range.js';
import type { PointsTable } from './scoring.js';

export type Rules = Range & {
  /** Null when there is no limit. */
  readonly guesses: number | null;
  readonly hints: boolean;
  /** What a win is worth. Without a table, one win is as good as another. */
  readonly points?: PointsTable;
};

/** The fewest guesses that always suffice with hints: k of them find 2^k − 1 numbers. */
export function fewestGuesses(range: Range): number {
  return sizeOf(range).toString(2).length;
}

/** The rules as the log holds them. */
export function plainRules({ min, max, guesses, hints }: Rules): Rules {
  return { min, max, guesses, hints };
}
