import { outcomeOf } from '../round/board.js';
import type { Place } from './actions.js';
import { type Step, step } from './effects.js';
import type { Question, Screen, State, Summary } from './state.js';

export function show(state: State, screen: Screen): State {
  return { ...state, screen, question: undefined };
}

export function open(state: State, place: Place): Step {
  switch (place) {
    case 'menu':
      return step(
        { ...show(state, { name: place }), hasSeenMenu: true },
        { type: 'read-high-score' },
        { type: 'read-daily-status' },
      );
    case 'daily':
      return state.isPractice ? step(state) : step(state, { type: 'load-daily-round' });
    case 'stats':
      return step(state, { type: 'read-stats' });
    default:
      return step(show(state, { name: place }));
  }
}

/** A run that has won nothing has nothing to sum up. */
function summaryOf(screen: Screen): Summary | undefined {
  const run = screen.name === 'play' ? screen.run : undefined;
  return run && run.score.games > 0 ? { name: 'summary', run } : undefined;
}

export function returnToMenu(state: State): Step {
  const summary = summaryOf(state.screen);
  return summary ? step({ ...show(state, summary), hasSeenMenu: true }) : open(state, 'menu');
}

export function quit(state: State): Step {
  return step({ ...show(state, summaryOf(state.screen) ?? state.screen), isExiting: true });
}

export function leave(state: State): Step {
  return state.hasSeenMenu ? returnToMenu(state) : quit(state);
}

function warningBeforeLeaving(screen: Screen): Question | undefined {
  if (summaryOf(screen)) return 'end-run';
  if (screen.name === 'play' && screen.mode.date) return undefined;
  const board = screen.name === 'play' ? screen.round : 'board' in screen && screen.board;
  return board && board.turns.length > 0 && !outcomeOf(board) ? 'leave' : undefined;
}

export function goBack(state: State): Step {
  if (state.screen.name === 'menu') return quit(state);
  const question = warningBeforeLeaving(state.screen);
  return question ? step({ ...state, question }) : returnToMenu(state);
}
