import type { Advice } from '../coach/advice.js';
import { type Coach, coachFor } from '../coach/coach.js';
import type { Review } from '../coach/review.js';
import { hidingText } from '../coach/safety.js';
import { treeOf } from '../coach/tree.js';
import { commentaryOn } from '../coach/twists/table.js';
import type { DayResult } from '../modes/daily.js';
import type { Game, ListName } from '../modes/mode.js';
import { type Conclusion, conclusionOf } from '../modes/reverse.js';
import type { Board, Outcome } from '../round/board.js';
import { type Feedback, feedbackTexts, lossTexts } from '../round/messages.js';
import { outcomeOf, reveal } from '../round/round.js';
import {
  beats,
  type HighScore,
  highScoreText,
  pointsFor,
  pointsText,
  scoreText,
} from '../round/scoring.js';
import type { Wordings } from '../round/text.js';
import { type LookBack, lookBackOn } from './look-back.js';
import { listBehind } from './navigation.js';
import { type Note, noteInPlay, noteOnResult } from './note.js';
import type {
  PlayState,
  Question,
  ReverseState,
  Run,
  Screen,
  State,
  SummaryState,
} from './state.js';

// A view is the state as a front end may see it. The secret is taken out, and the advice, the
// review and the note are worked out, so both front ends say the same things.

export const questionTexts: Record<Question, string> = {
  again: 'Play again? (Y/N)',
  continue: 'Continue? (Y/N)',
  leave: 'Leave this round? (Y/N)',
  'end-run': 'End this run? (Y/N)',
  undo: 'Undo the last answer? (Y/N)',
};

type BoardView = {
  /** The game's `secretSource` is left out, since it may hold the secret. */
  readonly game: Omit<Game, 'secretSource'>;
  readonly board: Board;
  readonly feedback?: Feedback;
  readonly run?: Run;
  readonly isResumed?: boolean;
  /** The ordinal of the guess that gave up a puzzle's sure win. */
  readonly slip?: number;
  readonly note?: Note;
};

export type PlayView = BoardView & {
  readonly name: 'play';
  /** There is advice only while the coach is on. */
  readonly advice?: Advice;
  /** Whether the split shows the guesses that each side would take. */
  readonly hasCosts: boolean;
  /** What the latest guess did, beyond earning its hint. */
  readonly news?: string;
};

export type ResultView = BoardView & {
  readonly name: 'result';
  readonly secret: number;
  readonly outcome: Outcome;
  readonly headlines: Wordings;
  readonly review: Review;
  readonly dayResult?: DayResult;
  /** The guess that the player has stepped back to. */
  readonly lookBack?: LookBack;
};

export type ReverseView = ReverseState & { readonly conclusion?: Conclusion };

/** How a run compares with the high score. */
type RunRecord = { readonly isRecord: boolean; readonly record: string };

export type SummaryView = SummaryState & RunRecord & { readonly finalScore: string };

type ScreenView =
  | Exclude<Screen, PlayState | ReverseState | SummaryState>
  | PlayView
  | ResultView
  | ReverseView
  | SummaryView;

/** A view has no random generator, and no secret until the round is over. */
export type View = Omit<State, 'screen' | 'random'> & {
  readonly screen: ScreenView;
  /** Where Esc leads, unless that is out of the program. */
  readonly listBehind?: ListName;
};

function winText({ rules, turns }: Board): string {
  const earned = rules.points ? ` +${pointsText(pointsFor(rules.points, turns.length))}` : '';
  return feedbackTexts.correct + earned;
}

function newsOn(board: Board, slip: number | undefined): string | undefined {
  const hasJustSlipped = slip === board.turns.length;
  return commentaryOn(board).news(board) ?? (hasJustSlipped ? hidingText(board) : undefined);
}

/** A long round takes longer to review than a key may take, so each is reviewed only once. */
const reviews = new WeakMap<PlayState, Review>();

function reviewOnce(play: PlayState, coach: Coach, secret: number): Review {
  const known = reviews.get(play);
  if (known) return known;
  const { round, game, wasCoached, hasTakenBack } = play;
  const review = coach.review(round.board, { secret, wasCoached, hasTakenBack, ...game.lesson });
  reviews.set(play, review);
  return review;
}

function viewPlay(state: State, play: PlayState): PlayView | ResultView {
  const { secretSource: _, ...game } = play.game;
  const { round, feedback, run, isResumed, hasTakenBack } = play;
  const { board } = round;
  const outcome = outcomeOf(board);
  const coach = coachFor(round);
  const slip = coach.slipOn(board);
  const shared = { game, board, feedback, run, isResumed, slip };
  if (!outcome) {
    const advice = state.isCoachOn && game.hasCoach ? coach.advise(board) : undefined;
    // A player cannot check the Liar's slip on paper, so the split then shows what the coach's would.
    // That gives nothing away, since a win after a slip already counts as helped.
    const needsCosts = (slip || hasTakenBack) && !commentaryOn(board).isCheckable;
    return {
      ...shared,
      name: 'play',
      advice,
      hasCosts: coach.hasCosts && Boolean(advice || needsCosts),
      note: noteInPlay(board, { slip, advice, lesson: game.lesson }),
      news: feedback === board.turns.at(-1)?.answer ? newsOn(board, slip) : undefined,
    };
  }
  const secret = reveal(round);
  const review = reviewOnce(play, coach, secret);
  const { lookingAt } = state;
  const dayResult = game.saves.kind === 'day' ? state.dayResult : undefined;
  return {
    ...shared,
    name: 'result',
    secret,
    outcome,
    headlines: outcome === 'won' ? [winText(board)] : lossTexts(secret),
    review,
    note: noteOnResult(review, {
      slip,
      canTakeBack: !state.isExiting,
      // The program prints the lines to share under its last page, so that page leaves them out.
      dayResult: state.isExiting ? undefined : dayResult,
      tree: game.lesson?.shows === 'tree' ? treeOf(board) : undefined,
    }),
    dayResult,
    lookBack: lookingAt ? lookBackOn({ board, secret, review, coach }, lookingAt) : undefined,
  };
}

function recordOf({ score, tookRecord }: Run, highScore: HighScore): RunRecord {
  const stored = { isRecord: false, record: highScoreText(highScore) };
  if (!tookRecord || highScore === 'unread') return stored;
  if (beats(score, highScore)) return { ...stored, record: 'A high score, but it was not saved' };
  // Another window may have beaten the run since it took the record.
  const isBeaten = highScore && beats(highScore, score);
  return isBeaten ? stored : { isRecord: true, record: 'New high score!' };
}

function viewSummary({ highScore }: State, summary: SummaryState): SummaryView {
  const { run } = summary;
  return {
    ...summary,
    ...recordOf(run, highScore),
    finalScore: `Final score: ${scoreText(run.score)}`,
  };
}

function viewScreen(state: State): ScreenView {
  const { screen } = state;
  switch (screen.name) {
    case 'play':
      return viewPlay(state, screen);
    case 'reverse':
      return { ...screen, conclusion: conclusionOf(screen.board) };
    case 'summary':
      return viewSummary(state, screen);
    default:
      return screen;
  }
}

export function viewOf(state: State): View {
  const { random: _, ...rest } = state;
  return { ...rest, screen: viewScreen(state), listBehind: listBehind(state.screen) };
}

/** Whether the screen shows how a game came out, and so should stay in view after the exit. */
export function showsOutcome({ screen }: View): boolean {
  if (screen.name === 'reverse') return screen.conclusion?.kind === 'found';
  return screen.name === 'result' || screen.name === 'summary';
}
