import { Box } from 'ink';
import { type ReactElement, useContext, useLayoutEffect, useMemo } from 'react';
import type { Perform } from '../effects/performer.js';
import type { State } from '../engine/flow/state.js';
import { viewOf } from '../engine/flow/view.js';
import { HostContext } from './host-context.js';
import { useKeys } from './input/use-keys.js';
import { LayoutContext, layoutFor } from './layout.js';
import { CurrentScreen } from './screens/current-screen.js';
import { TooSmallScreen } from './screens/too-small-screen.js';
import { EngineContext, useEngineReducer } from './use-engine.js';

/** The game as it opens, and its ties to the world outside. */
export type Session = {
  readonly first: State;
  readonly perform: Perform;
  readonly onState?: (state: State) => void;
};

export function App({ first, perform, onState }: Session): ReactElement {
  const { size } = useContext(HostContext);
  const [state, dispatch] = useEngineReducer(first, perform);
  const engine = useMemo(() => ({ view: viewOf(state), dispatch }), [state, dispatch]);
  const layout = useMemo(() => layoutFor(size, state.isExiting), [size, state.isExiting]);
  useLayoutEffect(() => void onState?.(state), [onState, state]);
  // Music must be stoppable on every screen, and at every size.
  useKeys(({ name }) => name === 'ctrl+t' && dispatch({ type: 'toggle-sound' }), true);

  return (
    <EngineContext value={engine}>
      <LayoutContext value={layout}>
        {!layout.isShown && <TooSmallScreen size={size} />}
        {/* Hidden, not removed, so that half-typed text outlives a squeeze. */}
        <Box display={layout.isShown ? 'flex' : 'none'}>
          <CurrentScreen />
        </Box>
      </LayoutContext>
    </EngineContext>
  );
}
