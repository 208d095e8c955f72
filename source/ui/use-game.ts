import { createContext, useContext, useLayoutEffect, useMemo, useReducer } from 'react';
import { performEffects, reduce } from '../effect-loop.js';
import type { PlayerAction } from '../engine/flow/actions.js';
import { step } from '../engine/flow/effects.js';
import type { State } from '../engine/flow/state.js';
import { type View, viewOf } from '../engine/flow/view.js';
import type { Perform } from '../performer.js';

export type Engine = { readonly view: View; readonly dispatch: (action: PlayerAction) => void };

/** Runs the engine. Effects are performed as the render commits, so before the next key. */
export function useEngine(first: State, perform: Perform): Engine {
  const [{ state, effects }, dispatch] = useReducer(
    reduce,
    step(first, { type: 'set-sound', sound: first.sound }),
  );
  useLayoutEffect(() => performEffects(effects, perform, dispatch), [effects, perform]);
  return useMemo(() => ({ view: viewOf(state), dispatch }), [state]);
}

export const EngineContext = createContext<Engine | undefined>(undefined);

export function useGame(): Engine {
  const engine = useContext(EngineContext);
  if (!engine) throw new Error('useGame needs an EngineContext');
  return engine;
}
