import type { Place } from '../modes/mode.js';
import { type Step, step } from './effects.js';
import type { Screen, State, Summary } from './state.js';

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
    case 'custom':
      return step(show(state, { name: place, texts: {}, focus: 'min' }));
    case 'stats':
      return step(state, { type: 'read-stats' });
    default:
      return step(show(state, { name: place }));
  }
}

/** A run that has won nothing has nothing to sum up. */
export function summaryOf(screen: Screen): Summary | undefined {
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

/** Goes back to where the player came from: the menu or the shell. */
export function leave(state: State): Step {
  return state.hasSeenMenu ? returnToMenu(state) : quit(state);
}
