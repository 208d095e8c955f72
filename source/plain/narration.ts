import { type Review, rowTexts } from '../engine/coach/review.js';
import { commentaryOn } from '../engine/coach/twists/table.js';
import { unsavedAmong } from '../engine/flow/notices.js';
import type { PlayView, ResultView, ReverseView, View } from '../engine/flow/view.js';
import { shareOf } from '../engine/modes/daily.js';
import { replyHelp, thinkTexts } from '../engine/modes/reverse.js';
import { feedbackTexts } from '../engine/round/messages.js';
import { totalsText } from '../engine/round/scoring.js';
import { guessesText } from '../engine/round/text.js';

function statusLine({ board }: PlayView): string {
  const { rules, turns } = board;
  const limit = rules.guesses === null ? '(no limit)' : `of ${rules.guesses}`;
  return `Guess ${turns.length + 1} ${limit}: ${commentaryOn(board).summary(board)}`;
}

/** Tells a terminal what the full screen would have shown, just before the next prompt. */
function statusLines({ screen, response, isExiting }: View): string[] {
  if (isExiting) return [];
  if (screen.name !== 'play' && screen.name !== 'result') return [];
  const { note } = screen;
  const slipLines = note?.kind === 'slip' ? note.lines.map(([text]) => text) : [];
  // The review has just given the slip's reason, so only the offer to undo it is left to say.
  if (screen.name === 'result') return slipLines.slice(1);
  const news = response?.isRefusal ? undefined : screen.news;
  return [news, ...slipLines, statusLine(screen), screen.advice?.method].filter(
    (line) => line !== undefined,
  );
}

/** Only a terminal gets the takeaway, since it repeats one of the rows. */
export function reviewLines(review: Review, isTerminal: boolean): string[] {
  const { rows, digest, verdict, closing, takeaway } = review;
  return [
    ...(digest?.rows ?? rows).map((row) => rowTexts(row)[0]),
    digest?.text,
    verdict,
    closing?.[0],
    isTerminal ? takeaway?.[0] : undefined,
  ].filter((line) => line !== undefined);
}

function resultLines(result: ResultView, { isCoachOn }: View, isTerminal: boolean): string[] {
  const { game, review, outcome, headlines, run, dayResult } = result;
  return [
    // A win needs no headline, because "You win!" has just been said as the last guess's answer.
    ...(outcome === 'lost' ? [headlines[0]] : []),
    ...(isTerminal || isCoachOn || game.lesson ? reviewLines(review, isTerminal) : []),
    ...(run ? [totalsText(run.score)] : []),
    ...(dayResult ? shareOf(dayResult) : []),
    ...(dayResult && isTerminal ? [dayResult.next[0]] : []),
  ];
}

/** Retells a round that began earlier, or that went on in another window. */
function resumedLines(
  { game, board: { rules, turns } }: PlayView | ResultView,
  isTerminal: boolean,
): string[] {
  const greeting = isTerminal && turns.length === 0 ? game.greeting?.[0] : undefined;
  return [
    `${game.title}: ${guessesText(rules.guesses ?? 0)}`,
    ...(greeting ? [greeting] : []),
    ...turns.map(({ guess, answer }) => `${guess}: ${feedbackTexts[answer]}`),
  ];
}

function playLines(screen: PlayView | ResultView, view: View, isTerminal: boolean): string[] {
  const { game, feedback } = screen;
  const ending = screen.name === 'result' ? resultLines(screen, view, isTerminal) : [];
  if (screen.isResumed) return [...resumedLines(screen, isTerminal), ...ending];
  if (feedback === 'taken-back' && !isTerminal) return [];
  if (feedback) return [feedbackTexts[feedback], ...ending];
  const { intro, greeting } = game;
  return intro ? [intro.heading, ...intro.lines, ...(greeting?.slice(0, 1) ?? [])] : [];
}

function reverseLines({ board, conclusion, hasTakenBack }: ReverseView): string[] {
  if (conclusion) return [conclusion.text];
  const isFresh = board.turns.length === 0 && !hasTakenBack;
  return isFresh ? [thinkTexts(board.rules)[0], replyHelp[0]] : [];
}

function screenLines(view: View, isTerminal: boolean): string[] {
  const { screen } = view;
  switch (screen.name) {
    case 'play':
    case 'result':
      return playLines(screen, view, isTerminal);
    case 'reverse':
      return reverseLines(screen);
    case 'summary':
      return [screen.finalScore, screen.record];
    default:
      return [];
  }
}

type Occasion = {
  /** A screen that has not changed is not told again. */
  readonly isNewScreen: boolean;
  /** A terminal also gets a status line and every review, which a program would have to skip. */
  readonly isTerminal: boolean;
};

/** stderr names a trouble only once, and a person should hear of every save that it costs. */
function unsavedLines(view: View): string[] {
  return unsavedAmong(view).map(({ texts }) => texts[0]);
}

/** What to tell the player after an action. */
export function narrate(view: View, { isNewScreen, isTerminal }: Occasion): string[] {
  const { response } = view;
  return [
    ...(isNewScreen ? screenLines(view, isTerminal) : []),
    isTerminal || response?.isRefusal ? response?.texts[0] : undefined,
    ...(isTerminal && isNewScreen ? unsavedLines(view) : []),
    ...(isTerminal ? statusLines(view) : []),
  ].filter((line) => line !== undefined);
}
