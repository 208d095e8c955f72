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

/** Guesses that may still be too high. Below zero, the round is lost. */
export function overshootsLeft({ rules: { twist }, turns }: Board): number {
  if (twist?.kind !== 'overshoot') return Number.POSITIVE_INFINITY;
  return twist.allowed - turns.filter(({ answer }) => answer === 'lower').length;
}

/** Undefined while the round goes on. */
export function outcomeOf(board: Board): Outcome | undefined {
  if (board.turns.at(-1)?.answer === 'correct') return 'won';
  return guessesLeft(board) <= 0 || overshootsLeft(board) < 0 ? 'lost' : undefined;
}

export function withTurn({ rules, turns }: Board, turn: Turn): Board {
  return { rules, turns: [...turns, turn] };
}

export function isUnderWay(board: Board): boolean {
  return board.turns.length > 0 && !outcomeOf(board);
}

/** The board as it stood after so many turns. */
export function boardAfter({ rules, turns }: Board, count: number): Board {
  return { rules, turns: turns.slice(0, count) };
}
