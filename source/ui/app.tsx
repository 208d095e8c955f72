import { Box } from 'ink';
import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import type { Perform } from '../effects/performer.js';
import type { State } from '../engine/flow/state.js';
import { viewOf } from '../engine/flow/view.js';
import type { Size } from '../terminal/painter.js';
import { type Keyboard, KeyboardContext } from './input/keyboard.js';
import { isAtLeast, LayoutContext, layoutFor, smallestSize } from './layout/page-layout.js';
import { CurrentScreen } from './screens/current-screen.js';
import { TooSmallScreen } from './screens/too-small-screen.js';
import { EngineContext, useEngineReducer } from './use-engine.js';

/** The game as it opens, and its ties to the world outside. */
export type Session = {
  readonly first: State;
  readonly perform: Perform;
  readonly invocation: () => string;
  readonly onState: (state: State) => void;
};

type Props = Session & { readonly size: Size; readonly keyboard: Keyboard };

export function App({ first, perform, invocation, onState, size, keyboard }: Props): ReactElement {
  const [state, dispatch] = useEngineReducer(first, perform);
  const engine = useMemo(
    () => ({ view: viewOf(state), dispatch, invocation }),
    [state, dispatch, invocation],
  );
  const isShown = isAtLeast(size, smallestSize) || state.isExiting;

  useLayoutEffect(() => {
    // A guess typed blind would still count.
    keyboard.isEnabled = isShown;
    onState(state);
  });

  return (
    <KeyboardContext value={keyboard}>
      <EngineContext value={engine}>
        <LayoutContext value={layoutFor(size, state.isExiting)}>
          {!isShown && <TooSmallScreen size={size} />}
          {/* Hidden, not removed, so that half-typed text outlives a squeeze. */}
          <Box display={isShown ? 'flex' : 'none'}>
            <CurrentScreen />
          </Box>
        </LayoutContext>
      </EngineContext>
    </KeyboardContext>
  );
}
