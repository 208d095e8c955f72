import {
  type Board,
  boardAfter,
  guessesLeft,
  numbersLeft,
  positionAfter,
  positionOf,
  type Turn,
} from '../../round/board.js';
import { countIn, middleOf } from '../../round/range.js';
import { halvingsOf } from '../../round/rules.js';
import { candidatesOf, variantOf } from '../../round/solver.js';
import { numbersText, seriesText, type Wordings } from '../../round/text.js';

// A commentary is all that the game says about one kind of round. A twist takes `usualCommentary`
// and replaces what it says differently. Its mathematics is apart from this, in `round/twists`.

/** Words to go under the number line, for the numbers of one kind or else for them all. */
export type Caption = { readonly kind?: 'fitting' | 'doubtful'; readonly texts: Wordings };

export type Commentary = {
  /** What is left in one clause, as in `51 to 100 still possible`. */
  readonly summary: (board: Board) => string;
  /** What the latest guess did, beyond earning its hint. */
  readonly news: (board: Board) => string | undefined;
  /** What the player would face after this turn. The last wording fits half of the smallest page. */
  readonly prospect: (board: Board, turn: Turn) => Wordings;
  /** Why two or more guesses are too few, as a sentence to follow the count of numbers left. */
  readonly shortfall: (board: Board) => Wordings;
  /** The side of a guess on which a puzzle's number hides. "Bigger" would be read as "higher". */
  readonly hidingSide: string;
  /** Whether a player can check that reason on paper. */
  readonly isCheckable: boolean;
  readonly captions?: (board: Board) => Caption[];
  /** The sum that gives a safe guess. */
  readonly method?: (board: Board) => string | undefined;
  /** Something besides guesses of which the rules allow only a few, such as overshoots. */
  readonly ration?: (board: Board) => { name: string; left: number; allowed: number };
  /** The review's remark on a guess that lost the round early. */
  readonly earlyLoss?: string;
  /** What the review adds to one guess's remark, once the number is known. */
  readonly revelation?: (board: Board, secret: number) => Revelation | undefined;
};

export type Revelation = {
  readonly ordinal: number;
  readonly full: string;
  readonly brief: string;
  /** The same words for a look back, where no hint stands beside them. */
  readonly alone: string;
};

/** A slip has a different reason under every twist, so that member has no default. */
export const usualCommentary: Omit<Commentary, 'shortfall'> = {
  summary(board) {
    const position = positionOf(board);
    const { min, max } = position.possible;
    const range = min === max ? `only ${min}` : `${min} to ${max}`;
    return `${board.rules.hints ? range : numbersText(numbersLeft(position))} still possible`;
  },
  news(board) {
    const last = board.turns.at(-1);
    const wasWasted = last && variantOf(board).isWasted(boardAfter(board, -1), last.guess);
    return wasWasted ? `${last.guess} was already ruled out` : undefined;
  },
  prospect(board, turn) {
    const numbers = numbersLeft(positionAfter(positionOf(board), turn));
    return [`${numbersText(numbers)} ${turn.answer}`, `${numbers} ${turn.answer}`];
  },
  hidingSide: 'the harder side',
  isCheckable: true,
};

export const halvingCommentary: Commentary = {
  ...usualCommentary,
  shortfall(board) {
    const numbers = countIn(candidatesOf(board).all);
    const halves = halvingsOf(numbers, guessesLeft(board));
    const ending = `leaves ${numbersText(halves.at(-1) ?? 0)} for your last guess.`;
    const [chain, briefChain] = [halves.join(' → '), seriesText(halves, '→')];
    // The middle itself goes too, which is why 5 numbers become 2.
    return [
      `Removing the middle and a side (${chain}) ${ending}`,
      `Removing the middle and a side (${briefChain}) ${ending}`,
      `Halving (${briefChain}) ${ending}`,
    ];
  },
  hidingSide: 'the side with more numbers',
  method(board) {
    const { possible } = positionOf(board);
    const { min, max } = possible;
    const sign = (min + max) % 2 === 0 ? '=' : '≈';
    return min < max
      ? `The middle: (${min} + ${max}) / 2 ${sign} ${middleOf(possible)}`
      : undefined;
  },
};
