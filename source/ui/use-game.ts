import { createContext, useContext, useLayoutEffect, useMemo, useReducer } from 'react';
import type { Action, PlayerAction } from '../engine/flow/actions.js';
import { type Step, step } from '../engine/flow/effects.js';
import type { State } from '../engine/flow/state.js';
import { transition } from '../engine/flow/transition.js';
import { type View, viewOf } from '../engine/flow/view.js';
import type { Perform } from '../performer.js';

export type Game = { readonly view: View; readonly dispatch: (action: PlayerAction) => void };

/** A report has no effects of its own, and must not displace those of a key in the same render. */
function reduce(last: Step, action: Action): Step {
  const next = transition(last.state, action);
  if (action.type !== 'report') return next;
  return next.state === last.state ? last : { ...last, state: next.state };
}

/** Runs the engine. Effects are performed as the render commits, so before the next key. */
export function useEngine(first: State, perform: Perform): Game {
  const [{ state, effects }, dispatch] = useReducer(
    reduce,
    step(first, { type: 'set-sound', sound: first.sound }),
  );
  useLayoutEffect(() => {
    for (const effect of effects) perform(effect, (report) => dispatch({ type: 'report', report }));
  }, [effects, perform]);
  return useMemo(() => ({ view: viewOf(state), dispatch }), [state]);
}

export const GameContext = createContext<Game | undefined>(undefined);

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error('useGame needs a GameContext');
  return game;
}
