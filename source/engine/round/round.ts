import { type Board, outcomeOf, withTurn } from './board.js';
import { type Opponent, opponentAnswer } from './opponent.js';
import type { Rules } from './rules.js';

export type Round = { readonly board: Board; readonly opponent: Opponent };

export function newRound(rules: Rules, opponent: Opponent): Round {
  return { board: { rules, turns: [] }, opponent };
}

export function withGuess(round: Round, guess: number): Round {
  const { board, opponent } = round;
  if (outcomeOf(board)) return round;
  return {
    opponent,
    board: withTurn(board, { guess, answer: opponentAnswer(opponent, board, guess) }),
  };
}

/** The board that these guesses make against a secret. */
export function replay(rules: Rules, secret: number, guesses: readonly number[]): Board {
  return guesses.reduce(withGuess, newRound(rules, { kind: 'honest', secret })).board;
}
