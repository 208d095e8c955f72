import { useMemo, useReducer } from 'react';
import { type Action, type State, transition, type View, viewOf } from '../engine/transition.js';

export type Dispatch = (action: Action) => void;

export function useGame(first: State): [View, Dispatch] {
  const [state, dispatch] = useReducer(transition, first);
  return [useMemo(() => viewOf(state), [state]), dispatch];
}
