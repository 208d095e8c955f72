import type { Advice } from '../coach/advice.js';
import type { Coach } from '../coach/coach.js';
import type { Review } from '../coach/review.js';
import { type Split, splitBy } from '../coach/split.js';
import { commentaryOn } from '../coach/twists/table.js';
import { type Board, boardAfter } from '../round/board.js';
import { outcomeOf } from '../round/round.js';
import { ordinalText, type Wordings } from '../round/text.js';
import type { Note } from './note.js';
import type { State } from './state.js';

// A player can step through a finished round. Each guess is shown as a coached round would have
// shown it just before Enter, with the reason for its judgement.

/** Looking before the first guess stays on it, and after the last guess comes the result. */
export function lookAt(state: State, ordinal: number): State {
  const { screen } = state;
  if (screen.name !== 'play' || !outcomeOf(screen.round.board)) return state;
  const isPastLast = ordinal > screen.round.board.turns.length;
  return { ...state, lookingAt: isPastLast ? undefined : Math.max(1, ordinal) };
}

export type LookBack = {
  readonly ordinal: number;
  readonly guess: number;
  /** The board as it stood before the guess. */
  readonly board: Board;
  readonly headlines: Wordings;
  readonly split?: Split;
  readonly advice: Advice;
  /** What the player could not have known about the guess's hint. */
  readonly news?: string;
  readonly note: Note;
};

type ReviewedRound = {
  readonly board: Board;
  readonly secret: number;
  readonly review: Review;
  readonly coach: Coach;
};

export function lookBackOn(round: ReviewedRound, ordinal: number): LookBack | undefined {
  const { board, secret, review, coach } = round;
  const turn = board.turns[ordinal - 1];
  if (!turn) return undefined;
  const before = boardAfter(board, ordinal - 1);
  const reason = coach.explain(before, turn);
  const revelation = commentaryOn(board).revelation?.(board, secret);
  const name = `${ordinalText(ordinal)} guess was ${turn.guess}`;
  return {
    ordinal,
    guess: turn.guess,
    board: before,
    headlines: [`Looking back: your ${name}`, `Your ${name}`],
    split: splitBy(before, turn.guess, coach.hasCosts),
    advice: coach.advise(before, 'was'),
    news: revelation?.ordinal === ordinal ? revelation.alone : undefined,
    note: { kind: 'reason', lines: [reason], tone: review.rows[ordinal - 1]?.remark.tone },
  };
}
