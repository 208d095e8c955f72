import { type Board, isRuledOut, numbersLeft, positionOf, possibleRanges } from '../board.js';
import type { Range } from '../range.js';
import { guessesToHalve } from '../rules.js';

// A variant is the mathematics of one kind of round: what is still possible, how many guesses that
// needs, and when the round is lost. A twist takes `usual` and replaces what it changes. Its
// sentences are apart from this, in `coach/twists`.

/** The numbers still possible, as ranges in rising order. */
export type Candidates = {
  readonly all: readonly Range[];
  /** These fit every hint. */
  readonly fitting: readonly Range[];
  /** These are possible only if a hint was a lie. */
  readonly doubtful: readonly Range[];
};

export type Variant = {
  readonly candidates: (board: Board) => Candidates;
  /** The fewest further guesses that are sure to win, whatever the limit on them. */
  readonly guessesNeeded: (board: Board) => number;
  /** Whether the guess could tell the player nothing new. */
  readonly isWasted: (board: Board, guess: number) => boolean;
  /** Whether the round is lost although guesses remain. */
  readonly isLostEarly: (board: Board) => boolean;
};

/** Every twist changes the guesses that are needed, so that member has no default. */
export const usual: Omit<Variant, 'guessesNeeded'> = {
  candidates(board) {
    const all = possibleRanges(positionOf(board));
    return { all, fitting: all, doubtful: [] };
  },
  isWasted: (board, guess) => isRuledOut(positionOf(board), guess),
  isLostEarly: () => false,
};

export const noTwist: Variant = {
  ...usual,
  guessesNeeded: (board) => guessesToHalve(numbersLeft(positionOf(board))),
};
