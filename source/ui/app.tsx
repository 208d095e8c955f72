import { Box } from 'ink';
import { type ReactElement, useLayoutEffect } from 'react';
import type { State } from '../engine/flow/state.js';
import type { View } from '../engine/flow/view.js';
import type { Perform } from '../performer.js';
import type { Size } from '../terminal/painter.js';
import { Fit } from './components/fit.js';
import { Notice, noticeLines } from './components/notice.js';
import { type Keyboard, KeyboardContext } from './keyboard.js';
import { pageWidth, smallestSize } from './layout.js';
import { CurrentScreen } from './screens/current-screen.js';
import { TooSmallScreen } from './screens/too-small-screen.js';
import { EngineContext, useEngine } from './use-game.js';

/** The game as it opens, and its ties to the world outside. */
export type Session = {
  readonly first: State;
  readonly perform: Perform;
  readonly onView: (view: View) => void;
};

type Props = Session & { readonly size: Size; readonly keyboard: Keyboard };

export function App({ first, perform, size, keyboard, onView }: Props): ReactElement {
  const game = useEngine(first, perform);
  const { view } = game;
  const isBigEnough = size.columns >= smallestSize.columns && size.rows >= smallestSize.rows;
  const isShown = isBigEnough || view.isExiting;
  const columns = Math.max(pageWidth(size), smallestSize.columns);
  const rows = Math.max(size.rows, smallestSize.rows) - 1;
  // After the last frame, notices are printed in full instead.
  const notice = noticeLines(view.isExiting ? undefined : view.notices.at(-1), { columns, rows });

  useLayoutEffect(() => {
    // A guess typed blind would still count.
    keyboard.isEnabled = isShown;
    onView(view);
  });

  return (
    <KeyboardContext value={keyboard}>
      <EngineContext value={game}>
        {!isShown && <TooSmallScreen size={size} />}
        {/* Hidden, not removed, so that half-typed text outlives a squeeze. */}
        <Box display={isShown ? 'flex' : 'none'} flexDirection="column">
          <Fit columns={columns} rows={rows - notice.length} content={view}>
            <CurrentScreen />
          </Fit>
          <Notice lines={notice} />
        </Box>
      </EngineContext>
    </KeyboardContext>
  );
}
