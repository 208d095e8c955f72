import { type Board, type PlayedTurn, positionOf } from '../round/board.js';
import type { Round } from '../round/round.js';
import type { Wordings } from '../round/text.js';
import { type Advice, advise } from './advice.js';
import { judge } from './judge.js';
import { reasonFor, safetyReasonFor } from './reasons.js';
import { type Review, reviewOf } from './review.js';
import { adviseSafety, type Ending, reviewSafety, slipOn } from './safety.js';

// There are two coaches. One speaks of odds, in a round with a real secret. The other speaks of
// safety, in a puzzle.

export type Coach = {
  /** A look back asks for the past tense. */
  readonly advise: (board: Board, verb?: 'was') => Advice;
  /** The ordinal of the guess that gave up a sure win. */
  readonly slipOn: (board: Board) => number | undefined;
  readonly review: (board: Board, ending: Ending) => Review;
  readonly explain: (before: Board, turn: PlayedTurn) => Wordings;
  /** Whether a split can say how many guesses each side needs. */
  readonly hasCosts: boolean;
};

const oddsCoach: Coach = {
  advise,
  slipOn: () => undefined,
  review: reviewOf,
  explain: (before, turn) => reasonFor(judge(positionOf(before), turn)),
  hasCosts: false,
};

const safetyCoach: Coach = {
  advise: adviseSafety,
  slipOn,
  review: reviewSafety,
  explain: safetyReasonFor,
  hasCosts: true,
};

export function coachFor({ opponent }: Round): Coach {
  return opponent.kind === 'honest' ? oddsCoach : safetyCoach;
}
