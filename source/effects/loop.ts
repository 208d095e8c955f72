import type { Action } from '../engine/flow/actions.js';
import { type Effect, type Step, step } from '../engine/flow/effects.js';
import type { State } from '../engine/flow/state.js';
import { transition } from '../engine/flow/transition.js';
import type { Perform } from './performer.js';

// Effects wait in a queue until they are performed. The queue is a Step: the full screen keeps it
// in useReducer, and plain mode keeps it in a variable.

type LoopAction = Action | { readonly type: 'effects-taken'; readonly count: number };

/** Effects queue up until they are taken, so several actions in a row lose none. */
export function reduce(last: Step, action: LoopAction): Step {
  if (action.type === 'effects-taken')
    return { ...last, effects: last.effects.slice(action.count) };
  const { state, effects } = transition(last.state, action);
  if (effects.length > 0) return { state, effects: [...last.effects, ...effects] };
  return state === last.state ? last : { ...last, state };
}

export function performEffects(
  effects: readonly Effect[],
  perform: Perform,
  dispatch: (action: LoopAction) => void,
): void {
  if (effects.length === 0) return;
  dispatch({ type: 'effects-taken', count: effects.length });
  for (const effect of effects) perform(effect, (report) => dispatch({ type: 'report', report }));
}

/** Runs one action to its end without React, including its effects and their reports. */
export function advance(state: State, action: Action, perform: Perform): State {
  let latest = reduce(step(state), action);
  while (latest.effects.length > 0) {
    performEffects(latest.effects, perform, (next) => {
      latest = reduce(latest, next);
    });
  }
  return latest.state;
}
