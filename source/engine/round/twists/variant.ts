import type { Board, Turn } from '../board.js';
import type { Range } from '../range.js';
import type { Wordings } from '../text.js';

/** The numbers still possible, as runs in rising order. */
export type Candidates = {
  readonly all: readonly Range[];
  /** They fit every hint. */
  readonly fitting: readonly Range[];
  /** Possible, though a hint is against them. */
  readonly doubtful: readonly Range[];
};

/** Words for the numbers of one kind, or with no kind for them all. */
export type Caption = { readonly kind?: 'fitting' | 'doubtful'; readonly texts: Wordings };

export type WhatIsLeft = {
  /** All of it in one clause, as in `51 to 100 still possible`. */
  readonly summary: string;
  /** What a picture of the numbers needs beside it. */
  readonly captions: readonly Caption[];
};

/** What the review adds to its word on one guess. */
export type Revelation = {
  readonly ordinal: number;
  readonly full: string;
  readonly brief: string;
};

/** Something that the rules ration, beside the guesses. */
export type Ration = { readonly name: string; readonly left: number; readonly allowed: number };

/** All that a twist changes, or that the lack of one leaves. Nothing else asks which it is. */
export type Variant = {
  readonly candidates: (board: Board) => Candidates;
  /** The fewest further guesses that are sure to win, whatever the limit on them. */
  readonly guessesNeeded: (board: Board) => number;
  /** Whether the guess could tell nothing new. */
  readonly isWasted: (board: Board, guess: number) => boolean;
  /** What the latest guess did to lose the round, whatever guesses are left. */
  readonly suddenLoss: (board: Board) => string | undefined;
  readonly whatIsLeft: (board: Board) => WhatIsLeft;
  readonly ration: (board: Board) => Ration | undefined;
  /** What the latest guess did, beyond earning its hint. */
  readonly news: (board: Board) => string | undefined;
  /** What the player would face after this turn. */
  readonly prospect: (board: Board, turn: Turn) => Wordings;
  /** The sum that gives a safe guess, where one is known. */
  readonly method: (board: Board) => string | undefined;
  /** Why the latest guess gave up the win, as words to follow "That guess". */
  readonly shortfall: (board: Board) => string;
  /** Whether that reason is one that a player can work out on paper. */
  readonly hasSum: boolean;
  readonly revelation: (board: Board, secret: number) => Revelation | undefined;
};
