import type { ListName, Place } from '../modes/mode.js';
import { isUnderWay, reveal } from '../round/round.js';
import { type Step, step } from './effects.js';
import {
  isLeaveQuestion,
  type Question,
  type Screen,
  type State,
  type SummaryState,
} from './state.js';

export function show(state: State, screen: Screen): State {
  return { ...state, screen, question: undefined, lookingAt: undefined };
}

export function withMarker(state: State, list: ListName, key: string): State {
  return { ...state, markers: { ...state.markers, [list]: key } };
}

export function open(state: State, place: Place): Step {
  switch (place) {
    case 'menu':
      return step(
        { ...show(state, { name: place }), hasSeenMenu: true },
        { type: 'read-high-score' },
        { type: 'read-daily-status' },
        { type: 'read-puzzles' },
      );
    case 'puzzles':
      return step(show(state, { name: place }), { type: 'read-puzzles' });
    case 'custom':
      return step(show(state, { name: place, texts: {}, focus: 'min' }));
    case 'stats':
      return step(state, { type: 'read-stats' });
    default:
      return step(show(state, { name: place }));
  }
}

/** A run gets a summary only if it has won a round. */
function summaryOf(screen: Screen): SummaryState | undefined {
  const run = screen.name === 'play' ? screen.run : undefined;
  return run && run.score.games > 0 ? { name: 'summary', run } : undefined;
}

/** Tells the number of a half-played round, but not of a daily, which can be played on. */
export function revealOnLeaving(screen: Screen): State['response'] {
  if (screen.name !== 'play' || screen.game.secretSource.kind !== 'random') return undefined;
  const { round } = screen;
  return isUnderWay(round.board) ? { texts: [`The number was ${reveal(round)}`] } : undefined;
}

/** The list that is one step back from a screen. Behind the menu there is only the shell. */
export function listBehind(screen: Screen): ListName | undefined {
  if (screen.name === 'menu') return undefined;
  return (screen.name === 'play' && screen.game.row?.list) || 'menu';
}

function returnTo(before: State, list: ListName): Step {
  const summary = summaryOf(before.screen);
  const state = { ...before, response: revealOnLeaving(before.screen) };
  return summary ? step({ ...show(state, summary), hasSeenMenu: true }) : open(state, list);
}

export function quit(state: State): Step {
  const { screen } = state;
  return step({
    ...show(state, summaryOf(screen) ?? screen),
    response: revealOnLeaving(screen),
    isExiting: true,
  });
}

/** Goes back to where the player came from: the menu or the shell. */
export function leave(state: State): Step {
  return state.hasSeenMenu ? returnTo(state, 'menu') : quit(state);
}

/** What to ask first, if leaving now would lose something. */
function warningFor(screen: Screen): Question | undefined {
  if (summaryOf(screen)) return 'end-run';
  if (screen.name === 'reverse') {
    // A clash can be undone, even on the last answer, so only a found number ends the round.
    const lastAnswer = screen.board.turns.at(-1)?.answer;
    return lastAnswer && lastAnswer !== 'correct' ? 'leave' : undefined;
  }
  const isUnsaved = screen.name === 'play' && screen.game.saves.kind !== 'day';
  return isUnsaved && isUnderWay(screen.round.board) ? 'leave' : undefined;
}

export function stepBack(state: State): Step {
  const list = listBehind(state.screen);
  return list ? returnTo(state, list) : quit(state);
}

/** Answers no to the question of leaving. */
export function stay(state: State): Step {
  return step({ ...state, question: state.interruptedQuestion });
}

/** Esc asks before it loses something, and Esc again means no. */
export function goBack(state: State): Step {
  if (isLeaveQuestion(state.question)) return stay(state);
  const question = warningFor(state.screen);
  if (!question) return stepBack(state);
  return step({ ...state, question, interruptedQuestion: state.question });
}
