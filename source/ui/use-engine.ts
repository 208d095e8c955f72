import { createContext, useCallback, useContext, useLayoutEffect, useReducer } from 'react';
import type { Action, Edit, PlayerAction } from '../engine/flow/actions.js';
import { type Report, type Step, step } from '../engine/flow/effects.js';
import type { State } from '../engine/flow/state.js';
import { transition } from '../engine/flow/transition.js';
import type { View } from '../engine/flow/view.js';
import type { Perform } from '../performer.js';

type QueueAction = Action | { readonly type: 'effects-taken'; readonly count: number };

/** The Step's effects are a queue, so several actions before one render lose none. */
function reduce(last: Step, action: QueueAction): Step {
  if (action.type === 'effects-taken')
    return { ...last, effects: last.effects.slice(action.count) };
  const { state, effects } = transition(last.state, action);
  if (effects.length > 0) return { state, effects: [...last.effects, ...effects] };
  return state === last.state ? last : { ...last, state };
}

/** Runs the engine. Effects are performed as each render commits, which is before the next key. */
export function useEngineReducer(first: State, perform: Perform): [State, Engine['dispatch']] {
  const [{ state, effects }, dispatch] = useReducer(reduce, step(first));
  const tell = useCallback((report: Report) => dispatch({ type: 'report', report }), []);
  // This effect skips the queue, since taking it off the queue would draw the first frame twice.
  useLayoutEffect(
    () => perform({ type: 'set-sound', sound: first.sound }, tell),
    [first, perform, tell],
  );
  useLayoutEffect(() => {
    if (effects.length > 0) dispatch({ type: 'effects-taken', count: effects.length });
    for (const effect of effects) perform(effect, tell);
  }, [effects, perform, tell]);
  return [state, dispatch];
}

/** What a screen knows of the game, and how it acts on it. */
export type Engine = {
  readonly view: View;
  readonly dispatch: (action: PlayerAction | Edit) => void;
};

export const EngineContext = createContext<Engine | undefined>(undefined);

export function useEngine(): Engine {
  const engine = useContext(EngineContext);
  if (!engine) throw new Error('useEngine needs an EngineContext');
  return engine;
}
