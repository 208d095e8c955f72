import type { Outcome } from './board.js';
import type { ModeId } from './modes.js';
import type { Rules } from './rules.js';
import type { Score } from './scoring.js';

export type FinishedRound = {
  readonly mode: ModeId;
  readonly level?: number;
  readonly date?: string;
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
