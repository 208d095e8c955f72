import type { Answer, Board } from './board.js';
import type { Rules } from './rules.js';

/** Whoever answers the guesses. */
export type Host = { readonly kind: 'honest'; readonly secret: number };

export function honestAnswer({ hints }: Rules, secret: number, guess: number): Answer {
  if (guess === secret) return 'correct';
  if (!hints) return 'miss';
  return guess < secret ? 'higher' : 'lower';
}

export function hostAnswer(host: Host, board: Board, guess: number): Answer {
  return honestAnswer(board.rules, host.secret, guess);
}

export function reveal({ host }: { readonly host: Host }): number {
  return host.secret;
}
