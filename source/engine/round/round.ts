import { type Board, outcomeOf, withTurn } from './board.js';
import { type Host, hostAnswer } from './host.js';
import type { Rules } from './rules.js';

export type Round = { readonly board: Board; readonly host: Host };

export function newRound(rules: Rules, host: Host): Round {
  return { board: { rules, turns: [] }, host };
}

export function withGuess(round: Round, guess: number): Round {
  const { board, host } = round;
  if (outcomeOf(board)) return round;
  return { host, board: withTurn(board, { guess, answer: hostAnswer(host, board, guess) }) };
}

/** The board that these guesses make against a secret. */
export function replay(rules: Rules, secret: number, guesses: readonly number[]): Board {
  return guesses.reduce(withGuess, newRound(rules, { kind: 'honest', secret })).board;
}
