import { type Answer, type Board, guessesLeft, withTurn } from './board.js';
import { countIn, numbersIn, type Range, without } from './range.js';
import { variantOf } from './twists/table.js';
import type { Candidates } from './twists/variant.js';

export function candidatesOf(board: Board): Candidates {
  return variantOf(board).candidates(board);
}

export function guessesNeeded(board: Board): number {
  return variantOf(board).guessesNeeded(board);
}

const hints = ['higher', 'lower'] as const;

/** A hint that leaves some number possible, and what the guesser then faces. */
export type FairHint = {
  readonly answer: Answer;
  readonly needed: number;
  readonly numbers: number;
};

/** There is none if the guess is the only number left. */
export function fairHints(board: Board, guess: number): FairHint[] {
  return hints.flatMap((answer) => {
    const after = withTurn(board, { guess, answer });
    const numbers = countIn(candidatesOf(after).all);
    return numbers > 0 ? [{ answer, needed: guessesNeeded(after), numbers }] : [];
  });
}

/** Whether a win is still sure after the guess, whatever the hint. */
export function isSafe(board: Board, guess: number): boolean {
  return hints.every((answer) => {
    const after = withTurn(board, { guess, answer });
    return guessesNeeded(after) <= guessesLeft(after) || candidatesOf(after).all.length === 0;
  });
}

export function safeGuesses(board: Board): Range[] {
  const unsafe = numbersIn(board.rules).filter((guess) => !isSafe(board, guess));
  return without(board.rules, unsafe);
}
