import type { PlayerAction } from '../engine/flow/actions.js';
import type { PlayView, ResultView, ReverseView, View } from '../engine/flow/view.js';
import { thinkText } from '../engine/modes/reverse-board.js';
import { parseWholeNumber } from '../engine/round/entry.js';
import { feedbackText } from '../engine/round/messages.js';
import { counted } from '../engine/round/text.js';
import { replyHelp } from './prompts.js';

function resultLines(result: ResultView, withReview: boolean): string[] {
  const { game, review, outcome, headline, totals, share } = result;
  return [
    // A win's headline is the answer to its last guess, which has just been said.
    ...(outcome === 'lost' ? [headline] : []),
    ...(withReview || game.lessons ? review.lines : []),
    ...(totals ? [totals] : []),
    ...(share?.lines ?? []),
  ];
}

/** For a round that began earlier, or went on in another window. */
function storySoFar({ game, board: { rules, turns } }: PlayView | ResultView): string[] {
  return [
    `${game.title}: ${counted(rules.guesses ?? 0, 'guess', 'guesses')}`,
    ...turns.map(({ guess, answer }) => `${guess}: ${feedbackText(answer, rules)}`),
  ];
}

function playLines(
  action: PlayerAction,
  screen: PlayView | ResultView,
  withReview: boolean,
): string[] {
  const { game, feedback, board } = screen;
  const ending = screen.name === 'result' ? resultLines(screen, withReview) : [];
  const isNewRound =
    board.turns.length === 0 && ['start', 'make-game', 'decide'].includes(action.type);
  if (isNewRound && game.intro) return [game.intro.heading, ...game.intro.lines];
  if (action.type === 'open-daily') return [...storySoFar(screen), ...ending];
  if (action.type !== 'submit' || !feedback) return [];
  const last = board.turns.at(-1);
  const isOwnGuess = last?.answer !== feedback || last.guess === parseWholeNumber(action.text);
  return [...(isOwnGuess ? [feedbackText(feedback, board.rules)] : storySoFar(screen)), ...ending];
}

function reverseLines(action: PlayerAction, { board, conclusion }: ReverseView): string[] {
  if (action.type === 'reply') return conclusion ? [conclusion.text] : [];
  const isFresh = board.turns.length === 0 && action.type !== 'undo' && action.type !== 'quit';
  return isFresh ? [thinkText(board.rules), replyHelp] : [];
}

/** What to tell the player now that the action has led to this view. */
export function narrate(action: PlayerAction, view: View, withReview: boolean): string[] {
  const { screen } = view;
  switch (screen.name) {
    case 'play':
    case 'result':
      return playLines(action, screen, withReview);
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
