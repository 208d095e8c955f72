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

export function withTurn({ rules, turns }: Board, turn: Turn): Board {
  return { rules, turns: [...turns, turn] };
}

/** The board as it stood after so many turns or, counting back, before so many. */
export function boardAfter({ rules, turns }: Board, count: number): Board {
  return { rules, turns: turns.slice(0, count) };
}

export function guessesOn({ turns }: Board): number[] {
  return turns.map(({ guess }) => guess);
}
