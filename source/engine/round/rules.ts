import { type Range, sizeOf } from './range.js';

/** Points for a win on the first guess, the second and so on. Any later win gets the last value. */
export type PointsTable = readonly number[];

/** A rule that makes the middle the wrong guess. Each twist has its own file in `twists`. */
export type Twist =
  { readonly kind: 'overshoot'; readonly allowed: number } | { readonly kind: 'liar' };

export type Rules = Range & {
  /** The limit on guesses, or null if there is none. */
  readonly guesses: number | null;
  readonly hints: boolean;
  /** What a win is worth. Without a table, one win is as good as another. */
  readonly points?: PointsTable;
  readonly twist?: Twist;
};

/** The fewest guesses that always suffice with honest hints: k of them find 2^k − 1 numbers. */
export function guessesToHalve(numbers: number): number {
  return 32 - Math.clz32(numbers);
}

/** The most numbers that halving can face at each of its next guesses, starting with this one. */
export function halvingsOf(numbers: number, guesses: number): number[] {
  return Array.from({ length: guesses }, (_, index) => numbers >> index);
}

export function fewestGuesses(range: Range): number {
  return guessesToHalve(sizeOf(range));
}

/** The rules as the log holds them. */
export function loggedRules({ min, max, guesses, hints }: Rules): Rules {
  return { min, max, guesses, hints };
}
