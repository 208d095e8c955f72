import { reviewOf } from '../engine/coach/coach-text.js';
import type { PlayerAction } from '../engine/flow/actions.js';
import type { Reverse, Summary } from '../engine/flow/state.js';
import { holdsRecord, type PlayView, type View } from '../engine/flow/view.js';
import {
  contradictionText,
  foundText,
  isContradicted,
  thinkText,
} from '../engine/modes/reverse-board.js';
import { outcomeOf } from '../engine/round/board.js';
import { parseWholeNumber } from '../engine/round/entry.js';
import { counted, feedbackText, lossText } from '../engine/round/messages.js';
import {
  finalScoreText,
  highScoreText,
  newRecordText,
  totalsText,
} from '../engine/round/scoring.js';
import { replyHelp } from './prompts.js';

function reviewLines({ round, mode }: PlayView): string[] {
  const { rows, tally, verdict } = reviewOf(round, mode.points);
  const lines = rows.map(({ ordinal, guess, remark }) => `Guess ${ordinal}, ${guess}: ${remark}`);
  return [...lines, ...(tally ? [tally] : []), verdict];
}

function endingLines(view: View, play: PlayView): string[] {
  const { round, run, mode } = play;
  if (round.secret === undefined) return [];
  return [
    ...(outcomeOf(round) === 'lost' ? [lossText(round.secret)] : []),
    ...(view.isCoachOn ? reviewLines(play) : []),
    ...(run ? [totalsText(run.score)] : []),
    ...((mode.date && view.share?.lines) || []),
  ];
}

/** For a round that began earlier, or went on in another window. */
function storySoFar({ mode, round: { rules, turns } }: PlayView): string[] {
  return [
    `${mode.title}: ${counted(rules.guesses ?? 0, 'guess', 'guesses')}`,
    ...turns.map(({ guess, answer }) => `${guess}: ${feedbackText(answer, rules)}`),
  ];
}

function playLines(action: PlayerAction, view: View, play: PlayView): string[] {
  const { feedback, round } = play;
  if (action.type === 'open') return [...storySoFar(play), ...endingLines(view, play)];
  if (action.type !== 'submit' || !feedback) return [];
  const last = round.turns.at(-1);
  const isOwnGuess = last?.answer !== feedback || last.guess === parseWholeNumber(action.text);
  const lines = isOwnGuess ? [feedbackText(feedback, round.rules)] : storySoFar(play);
  return [...lines, ...endingLines(view, play)];
}

function reverseLines(action: PlayerAction, { board }: Reverse): string[] {
  if (action.type === 'reply') {
    if (isContradicted(board)) return [contradictionText(board)];
    return action.reply === 'correct' ? [foundText(board)] : [];
  }
  const isFresh = board.turns.length === 0 && action.type !== 'undo' && action.type !== 'quit';
  return isFresh ? [thinkText(board.rules), replyHelp] : [];
}

function summaryLines(view: View, { run }: Summary): string[] {
  const record = holdsRecord(view, run) ? newRecordText : highScoreText(view.records.highScore);
  return [finalScoreText(run.score), record];
}

/** What to tell the player now that the action has led to this view. */
export function narrate(action: PlayerAction, view: View): string[] {
  const { screen } = view;
  if (screen.name === 'play') return playLines(action, view, screen);
  if (screen.name === 'reverse') return reverseLines(action, screen);
  return screen.name === 'summary' ? summaryLines(view, screen) : [];
}
