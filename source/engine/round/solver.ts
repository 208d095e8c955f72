import { type Answer, type Board, guessesLeft, withTurn } from './board.js';
import { countIn, numbersIn, type Range, without } from './range.js';
import { liar } from './twists/liar.js';
import { overshoot } from './twists/overshoot.js';
import { type Candidates, noTwist, type Variant } from './twists/variant.js';

// The solver says how many guesses are sure to win from any board, and which next guesses keep that
// so. It asks the round's variant for everything that a twist can change.

/** A new twist does not compile until it has a case here, and another in `commentaryOn`. */
export function variantOf({ rules: { twist } }: Board): Variant {
  if (!twist) return noTwist;
  switch (twist.kind) {
    case 'overshoot':
      return overshoot(twist.allowed);
    case 'liar':
      return liar;
  }
}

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

/** The hints that could fairly answer a guess. There is none if it is the only number left. */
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
