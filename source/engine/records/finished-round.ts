import type { LogLabel } from '../modes/mode.js';
import type { Outcome } from '../round/board.js';
import type { Rules } from '../round/rules.js';
import type { Score } from '../round/scoring.js';

export type FinishedRound = LogLabel & {
  readonly rules: Rules;
  readonly secret: number;
  readonly guesses: readonly number[];
  readonly outcome: Outcome;
  readonly coached: boolean;
  /** The run's totals, this round included. */
  readonly run?: Score;
};

/** The log adds what the engine cannot know. */
export type LoggedRound = FinishedRound & {
  readonly time: string;
  readonly run?: { readonly id: string };
};

export type LogLine = LoggedRound | 'unreadable' | 'newer';
