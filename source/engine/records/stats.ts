import type { Days } from '../modes/daily.js';
import type { LogLabel } from '../modes/mode.js';
import type { Outcome } from '../round/board.js';
import type { Rules } from '../round/rules.js';
import type { Score } from '../round/scoring.js';
import type { Judged } from './trend.js';

export type FinishedRound = LogLabel & {
  readonly rules: Rules;
  readonly secret: number;
  readonly guesses: readonly number[];
  readonly outcome: Outcome;
  readonly coached: boolean;
  /** The run's totals, this round included. */
  readonly run?: Score;
};

/** The store adds the time and the run's id, which the pure engine cannot know. */
export type LoggedRound = FinishedRound & {
  readonly time: string;
  readonly run?: { readonly id: string };
};

export type LogLine = LoggedRound | 'unreadable' | 'newer';

/** A figure is null where it is unknown, or means nothing, as wins do in a game that is never lost. */
export type ModeStats = {
  readonly mode: string;
  readonly level: number | null;
  readonly hints: boolean;
  readonly played: number;
  readonly won: number | null;
  readonly streak: number | null;
  readonly bestStreak: number | null;
  readonly expectedWins: number | null;
  readonly guesses: number;
  readonly bestGuesses: number;
};

export type GuessesNeeded = readonly { readonly guesses: number; readonly wins: number }[];

export type ModeWins = {
  readonly needed: GuessesNeeded;
  /** The most guesses that any of the mode's rounds allowed, which may be infinite. */
  readonly mostAllowed: number;
};

/** This is also the shape of `guess stats --json`, so programs rely on it. */
export type Stats = {
  readonly played: number;
  readonly won: number;
  readonly modes: readonly ModeStats[];
  readonly guessesNeeded: GuessesNeeded;
  readonly leaderboard: readonly (Score & { readonly time: string })[];
  readonly unreadableLines: number;
  readonly newerLines: number;
  readonly highScore: Score | null;
  readonly puzzlesSolved: readonly number[];
  readonly puzzlesSolvedAlone: readonly number[];
  /** A path is null if the user has no home folder. */
  readonly files: Readonly<
    Record<'highScore' | 'rounds' | 'daily' | 'settings' | 'puzzles', string | null>
  >;
};

/** What the log, and the files beside it, add up to. */
export type Tally = {
  readonly stats: Stats;
  /** There is one entry for each of `stats.modes`, in the same order. */
  readonly winsByMode: readonly ModeWins[];
  /** The latest rounds that tell of skill: with hints, and without the coach. */
  readonly recent: readonly Judged[];
  readonly today: string;
  readonly days: Days;
  readonly streak: number | null;
};

/** All that the stats show. The store alone decides what is unread, and that is empty in the tally. */
export type Progress = Tally & {
  readonly isUnread: Readonly<Record<'rounds' | 'highScore' | 'puzzles' | 'dailies', boolean>>;
};
