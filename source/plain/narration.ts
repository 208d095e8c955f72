import type { Review } from '../engine/coach/review.js';
import { rowTexts } from '../engine/coach/review.js';
import type { PlayerAction } from '../engine/flow/actions.js';
import type { PlayView, ResultView, ReverseView, View } from '../engine/flow/view.js';
import { thinkTexts } from '../engine/modes/reverse-board.js';
import { wordOf } from '../engine/round/entry.js';
import { feedbackText } from '../engine/round/messages.js';
import { guessesText } from '../engine/round/text.js';
import { replyHelp } from './prompts.js';
import { statusLines } from './status.js';

/** The lesson repeats a row, so it is kept for people. */
export function reviewLines(review: Review, isPerson: boolean): string[] {
  const { rows, digest, verdict, closing, lesson } = review;
  return [
    ...(digest?.rows ?? rows).map((row) => rowTexts(row)[0]),
    digest?.text,
    verdict,
    closing,
    isPerson ? lesson : undefined,
  ].filter((line) => line !== undefined);
}

function resultLines(result: ResultView, view: View, isPerson: boolean): string[] {
  const { game, review, outcome, headlines, totals, share } = result;
  return [
    // A win's headline is the answer to its last guess, which has just been said.
    ...(outcome === 'lost' ? [headlines[0]] : []),
    ...(isPerson || view.isCoachOn || game.lesson ? reviewLines(review, isPerson) : []),
    ...(totals ? [totals] : []),
    ...(share?.lines ?? []),
  ];
}

/** For a round that began earlier, or went on in another window. */
function storySoFar({ game, board: { rules, turns } }: PlayView | ResultView): string[] {
  return [
    `${game.title}: ${guessesText(rules.guesses ?? 0)}`,
    ...turns.map(({ guess, answer }) => `${guess}: ${feedbackText(answer, rules)}`),
  ];
}

function playLines(
  action: PlayerAction,
  screen: PlayView | ResultView,
  ending: readonly string[],
): string[] {
  const { game, feedback, board } = screen;
  const isNewRound =
    board.turns.length === 0 && ['start', 'make-game', 'decide'].includes(action.type);
  if (isNewRound && game.intro) {
    return [game.intro.heading, ...game.intro.lines, ...(game.greeting?.slice(0, 1) ?? [])];
  }
  if (action.type !== 'submit' && action.type !== 'open-daily') return [];
  if (action.type === 'submit' && wordOf(action.text) === '') return [];
  if (screen.isResumed) return [...storySoFar(screen), ...ending];
  return feedback ? [feedbackText(feedback, board.rules), ...ending] : [];
}

function reverseLines(action: PlayerAction, { board, conclusion }: ReverseView): string[] {
  if (action.type === 'reply') return conclusion ? [conclusion.text] : [];
  const isFresh = board.turns.length === 0 && action.type !== 'undo' && action.type !== 'quit';
  return isFresh ? [thinkTexts(board.rules)[0], replyHelp] : [];
}

function screenLines(action: PlayerAction, view: View, isPerson: boolean): string[] {
  const { screen } = view;
  switch (screen.name) {
    case 'play':
      return playLines(action, screen, []);
    case 'result':
      return playLines(action, screen, resultLines(screen, view, isPerson));
    case 'reverse':
      return reverseLines(action, screen);
    case 'summary':
      return [screen.finalScore, screen.record];
    case 'custom':
      return screen.problem && !view.isExiting ? [screen.problem] : [];
    default:
      return [];
  }
}

/** What to tell the player now that the action has led to this view. */
export function narrate(action: PlayerAction, view: View, isPerson: boolean): string[] {
  // An undo that did nothing says so, even to a program.
  const message = isPerson || action.type === 'undo' ? view.statusMessage : undefined;
  return [
    ...screenLines(action, view, isPerson),
    ...(message ? [message] : []),
    ...(isPerson ? statusLines(view) : []),
  ];
}
