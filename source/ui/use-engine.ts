import { createContext, useContext, useLayoutEffect, useReducer } from 'react';
import { performEffects, reduce } from '../effects/loop.js';
import type { Perform } from '../effects/performer.js';
import type { PlayerAction } from '../engine/flow/actions.js';
import { step } from '../engine/flow/effects.js';
import type { State } from '../engine/flow/state.js';
import type { View } from '../engine/flow/view.js';

/** Runs the engine. Effects are performed as each render commits, which is before the next key. */
export function useEngineReducer(
  first: State,
  perform: Perform,
): [State, (action: PlayerAction) => void] {
  const [{ state, effects }, dispatch] = useReducer(reduce, step(first));
  // This effect skips the queue, since taking it off the queue would draw the first frame twice.
  useLayoutEffect(
    () =>
      perform({ type: 'set-sound', sound: first.sound }, (report) =>
        dispatch({ type: 'report', report }),
      ),
    [first, perform],
  );
  useLayoutEffect(() => performEffects(effects, perform, dispatch), [effects, perform]);
  return [state, dispatch];
}

/** What a screen knows of the game, and how it acts on it. */
export type Engine = {
  readonly view: View;
  readonly dispatch: (action: PlayerAction) => void;
};

export const EngineContext = createContext<Engine | undefined>(undefined);

export function useEngine(): Engine {
  const engine = useContext(EngineContext);
  if (!engine) throw new Error('useEngine needs an EngineContext');
  return engine;
}
