import { Box } from 'ink';
import { type ReactElement, useLayoutEffect } from 'react';
import type { State, View } from '../engine/transition.js';
import type { Size } from '../terminal/painter.js';
import { Fit } from './components/fit.js';
import { type Keyboard, KeyboardContext } from './keyboard.js';
import { pageWidth, smallestSize } from './layout.js';
import { PlayScreen } from './screens/play-screen.js';
import { TooSmallScreen } from './screens/too-small-screen.js';
import { useGame } from './use-game.js';

type Props = {
  readonly first: State;
  readonly size: Size;
  readonly keyboard: Keyboard;
  readonly onOver: (view: View) => void;
};

export function App({ first, size, keyboard, onOver }: Props): ReactElement {
  const [view, dispatch] = useGame(first);
  const hasRoom = size.columns >= smallestSize.columns && size.rows >= smallestSize.rows;

  useLayoutEffect(() => {
    // A guess typed blind would still count.
    keyboard.isEnabled = hasRoom;
    if (view.isOver) onOver(view);
  });

  return (
    <KeyboardContext value={keyboard}>
      {!hasRoom && <TooSmallScreen size={size} />}
      {/* Hidden, not removed, so that half-typed text outlives a squeeze. */}
      <Box display={hasRoom ? 'flex' : 'none'} flexDirection="column">
        <Fit
          columns={Math.max(pageWidth(size), smallestSize.columns)}
          rows={size.rows - 1}
          content={view}
        >
          <PlayScreen view={view} dispatch={dispatch} />
        </Fit>
      </Box>
    </KeyboardContext>
  );
}
