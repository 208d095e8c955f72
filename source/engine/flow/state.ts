import type { CustomField, CustomTexts } from '../modes/custom.js';
import type { DayResult } from '../modes/daily.js';
import type { Game, ListName } from '../modes/mode.js';
import type { SolvedPuzzles } from '../modes/puzzles.js';
import type { Progress } from '../records/stats.js';
import type { Board } from '../round/board.js';
import type { Feedback } from '../round/messages.js';
import type { Random } from '../round/random.js';
import { outcomeOf, type Round } from '../round/round.js';
import type { HighScore, Score } from '../round/scoring.js';
import type { Wordings } from '../round/text.js';
import type { Unread } from '../round/unread.js';
import type { Troubles } from './notices.js';

/** Rounds played in a row for points. */
export type Run = {
  readonly score: Score;
  readonly tookRecord: boolean;
  /** The high score as the run began. It must be beaten too, since a save replaces a damaged one. */
  readonly firstRecord?: HighScore;
};

export type PlayState = {
  readonly name: 'play';
  readonly game: Game;
  readonly round: Round;
  readonly feedback?: Feedback;
  readonly wasCoached: boolean;
  readonly hasTakenBack?: boolean;
  /** The guesses came from the store, so plain mode has not yet told the player about them. */
  readonly isResumed?: boolean;
  readonly run?: Run;
};

export type ReverseState = {
  readonly name: 'reverse';
  readonly game: Game;
  readonly board: Board;
  readonly hasTakenBack?: boolean;
};

export type CustomForm = {
  readonly name: 'custom';
  readonly texts: CustomTexts;
  readonly focus: CustomField | 'hints';
};

export type SummaryState = { readonly name: 'summary'; readonly run: Run };

export type Screen =
  | { readonly name: ListName | 'help' }
  | CustomForm
  | { readonly name: 'stats'; readonly progress: Progress }
  | PlayState
  | ReverseState
  | SummaryState;

export function isList(name: Screen['name']): name is ListName {
  return name === 'menu' || name === 'levels' || name === 'puzzles';
}

export function isResult(screen: Screen): boolean {
  return screen.name === 'play' && outcomeOf(screen.round.board) !== undefined;
}

export type Question = 'again' | 'continue' | 'leave' | 'end-run' | 'undo';

/** These two questions come before Esc loses something. The others come when a round is over. */
export function isLeaveQuestion(question: Question | undefined): boolean {
  return question === 'leave' || question === 'end-run';
}

/** Cues are the short sounds. Players know them as sound effects. */
export type Sound = { readonly cues: boolean; readonly music: boolean };

export const silence: Sound = { cues: false, music: false };

export function isAnyOn({ cues, music }: Sound): boolean {
  return cues || music;
}

/** Words about the latest action, which the next one clears. A hint is `feedback` instead. */
type ActionResponse = {
  readonly texts: Wordings;
  /** A refusal says why an entry was not taken, so it also goes as soon as the entry is edited. */
  readonly isRefusal?: boolean;
  /** What was refused should have been a number: a guess, or a field of the form. */
  readonly isAboutNumber?: boolean;
};

export type State = Troubles & {
  readonly screen: Screen;
  /** A yes-or-no question, which takes the place of the screen's own input. */
  readonly question?: Question;
  /** The question that was open when Esc asked its own. It comes back if the player stays. */
  readonly interruptedQuestion?: Question;
  /** The ordinal of the guess that a result shows in its place, while the player looks back. */
  readonly lookingAt?: number;
  /** The key of the row that each list's marker is on, once it has moved. */
  readonly markers: Readonly<Partial<Record<ListName, string>>>;
  readonly random: Random;
  /** The records are as the files last gave them, so no page claims one that was not saved. */
  readonly highScore?: HighScore;
  readonly solved: SolvedPuzzles | Unread;
  /** The menu's line for the daily is kept, because working out a streak is slow. */
  readonly dailyStatus?: string;
  /** The date on which `dailyStatus` was worked out. */
  readonly today?: string;
  /** Seeded numbers can be known in advance, so with a seed nothing is recorded. */
  readonly seed?: string;
  /** Once the menu has been seen, games return to it instead of ending the program. */
  readonly hasSeenMenu: boolean;
  readonly isCoachOn: boolean;
  /** Whether `--coach` was given. */
  readonly startsCoached: boolean;
  /** Whether hints are switched on in the level list. */
  readonly hasHints: boolean;
  /** Whether they are on in the custom form. */
  readonly hasCustomHints: boolean;
  /** What the custom form last started a game with. */
  readonly lastCustom: CustomTexts;
  /** Plain mode has no speaker, and so its menu has no switches for one. */
  readonly hasSpeaker: boolean;
  readonly sound: Sound;
  readonly response?: ActionResponse;
  /** The finished daily. Its lines to share are printed again as the program ends. */
  readonly dayResult?: DayResult;
  /** The program ends once this state has been shown. */
  readonly isExiting: boolean;
  /** The program ends with exit code 1, and the last of `troubleLines` says why. */
  readonly hasFailed?: boolean;
};
