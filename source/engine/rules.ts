import type { Range } from './range.js';

export type Rules = Range & {
  /** Null when there is no limit. */
  readonly guesses: number | null;
  readonly hints: boolean;
};
