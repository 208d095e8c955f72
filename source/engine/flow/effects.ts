import type { Days } from '../modes/daily.js';
import type { SolvedPuzzles } from '../modes/puzzles.js';
import type { FinishedRound, Progress } from '../records/stats.js';
import type { Answer } from '../round/board.js';
import type { HighScore, Score } from '../round/scoring.js';
import type { Wordings } from '../round/text.js';
import type { Unread } from '../round/unread.js';
import type { Notice } from './notices.js';
import type { Sound, State } from './state.js';

export type Cue = Answer | 'refused' | 'lost' | 'record';

/** Something that the engine wants done in the world outside it. */
export type Effect =
  | { readonly type: 'read-high-score' | 'read-daily-status' | 'load-daily-round' | 'read-stats' }
  | { readonly type: 'read-puzzles' }
  | { readonly type: 'save-puzzles'; readonly solved: SolvedPuzzles }
  | { readonly type: 'save-high-score'; readonly score: Score }
  | { readonly type: 'log-round'; readonly round: FinishedRound }
  | {
      readonly type: 'save-daily';
      readonly date: string;
      readonly guesses: readonly number[];
      /** The round to log, unless another window has played the day meanwhile. */
      readonly finished?: FinishedRound;
    }
  | { readonly type: 'save-settings'; readonly changes: Partial<Sound> }
  | { readonly type: 'copy'; readonly text: string }
  | { readonly type: 'set-sound'; readonly sound: Sound }
  | { readonly type: 'play-cue'; readonly cue: Cue };

/** The day that is being played, which after midnight is no longer today. */
export type StoredDay = {
  readonly date: string;
  readonly today: string;
  readonly days: Days | Unread;
  /** The day's guesses, as far as either file could be read. */
  readonly stored: readonly number[];
  /** This window's guesses, unless another's came first. Play goes on from them, saved or not. */
  readonly standing?: readonly number[];
};

/** What the world outside tells the engine after an effect. */
export type Report =
  | { readonly type: 'high-score-read'; readonly highScore: HighScore }
  | { readonly type: 'daily-status-read'; readonly today: string; readonly days: Days | Unread }
  | ({ readonly type: 'daily-round-loaded' | 'daily-saved' } & StoredDay)
  | { readonly type: 'puzzles-read'; readonly solved: SolvedPuzzles | Unread }
  | { readonly type: 'stats-read'; readonly progress: Progress }
  | { readonly type: 'notice'; readonly notice: Notice };

export type Step = { readonly state: State; readonly effects: readonly Effect[] };

export function step(state: State, ...effects: readonly Effect[]): Step {
  return { state, effects };
}

export function refuse(state: State, texts: Wordings): Step {
  return step({ ...state, response: { texts, isRefusal: true } });
}

export function refuseNumber(state: State, text: string): State {
  return { ...state, response: { texts: [text], isRefusal: true, isAboutNumber: true } };
}

export function cueFor({ sound }: State, cue: Cue): Effect[] {
  return sound.cues ? [{ type: 'play-cue', cue }] : [];
}
