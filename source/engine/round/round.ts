import { type Board, guessesLeft, type Outcome, withTurn } from './board.js';
import { type Opponent, opponentAnswer } from './opponent.js';
import type { Rules } from './rules.js';
import { variantOf } from './twists/table.js';

export type Round = { readonly board: Board; readonly opponent: Opponent };

/** Undefined while the round goes on. */
export function outcomeOf(board: Board): Outcome | undefined {
  if (board.turns.at(-1)?.answer === 'correct') return 'won';
  return guessesLeft(board) <= 0 || variantOf(board).suddenLoss(board) ? 'lost' : undefined;
}

export function isUnderWay(board: Board): boolean {
  return board.turns.length > 0 && !outcomeOf(board);
}

/** Against a secret, a guess that was taken back would still have earned its hint. */
export function hasUndo({ opponent }: Round): boolean {
  return opponent.kind === 'dodging';
}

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
