import { contains, type Range } from './range.js';
import type { Rules } from './rules.js';

/** Where the secret lies from a guess. Without hints, every wrong guess is a `miss`. */
export type Answer = 'higher' | 'lower' | 'miss' | 'correct';

export type Turn = { readonly guess: number; readonly answer: Answer };

/** All that the guesser knows. */
export type Board = { readonly rules: Rules; readonly turns: readonly Turn[] };

export type Outcome = 'won' | 'lost';

export function guessesLeft({ rules, turns }: Board): number {
  return (rules.guesses ?? Number.POSITIVE_INFINITY) - turns.length;
}

/** Undefined while the round goes on. */
export function outcomeOf(board: Board): Outcome | undefined {
  if (board.turns.at(-1)?.answer === 'correct') return 'won';
  return guessesLeft(board) <= 0 ? 'lost' : undefined;
}

export function narrow({ min, max }: Range, { guess, answer }: Turn): Range {
  switch (answer) {
    case 'higher':
      return { min: Math.max(min, guess + 1), max };
    case 'lower':
      return { min, max: Math.min(max, guess - 1) };
    case 'correct':
      return { min: guess, max: guess };
    case 'miss':
      return { min, max };
  }
}

export function possibleRange({ rules, turns }: Board): Range {
  return turns.reduce<Range>(narrow, { min: rules.min, max: rules.max });
}

/** The holes that guesses without hints leave in the possible range, in rising order. */
export function missesOf({ turns }: Board): number[] {
  const misses = turns.filter(({ answer }) => answer === 'miss').map(({ guess }) => guess);
  return [...new Set(misses)].sort((a, b) => a - b);
}

export function isRuledOut(board: Board, value: number): boolean {
  return !contains(possibleRange(board), value) || missesOf(board).includes(value);
}
