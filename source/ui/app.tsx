import { Box } from 'ink';
import { type ReactElement, useContext, useLayoutEffect, useMemo } from 'react';
import type { State } from '../engine/flow/state.js';
import { type View, viewOf } from '../engine/flow/view.js';
import type { Perform } from '../performer.js';
import { HostContext } from './host-context.js';
import { DraftProvider } from './input/draft.js';
import { useKeys } from './input/use-keys.js';
import { planFor } from './plan.js';
import { CustomScreen } from './screens/custom-screen.js';
import { HelpScreen } from './screens/help-screen.js';
import { LevelsScreen } from './screens/levels-screen.js';
import { MenuScreen } from './screens/menu-screen.js';
import { PlayScreen } from './screens/play-screen.js';
import { PuzzlesScreen } from './screens/puzzles-screen.js';
import { ResultScreen } from './screens/result-screen.js';
import { ReverseScreen } from './screens/reverse-screen.js';
import { StatsScreen } from './screens/stats-screen.js';
import { SummaryScreen } from './screens/summary-screen.js';
import { TooSmallScreen } from './screens/too-small-screen.js';
import { EngineContext, useEngine, useEngineReducer } from './use-engine.js';
import { PlanContext } from './use-plan.js';

function CurrentScreen(): ReactElement {
  const { screen } = useEngine().view;
  switch (screen.name) {
    case 'play':
      return <PlayScreen play={screen} />;
    case 'result':
      return <ResultScreen result={screen} />;
    case 'reverse':
      return <ReverseScreen reverse={screen} />;
    case 'summary':
      return <SummaryScreen summary={screen} />;
    case 'menu':
      return <MenuScreen />;
    case 'levels':
      return <LevelsScreen />;
    case 'puzzles':
      return <PuzzlesScreen />;
    case 'custom':
      return <CustomScreen key={screen.focus} form={screen} />;
    case 'stats':
      return <StatsScreen progress={screen.progress} />;
    case 'help':
      return <HelpScreen />;
  }
}

/** Reverse keeps one screen from its questions to its conclusion, but those are two pages. */
function pageNameOf(screen: View['screen']): string {
  if (screen.name === 'reverse' && screen.conclusion) return screen.conclusion.kind;
  return screen.name;
}

/** The game's first state, and its ties to the world outside. */
export type Session = {
  readonly first: State;
  readonly perform: Perform;
  readonly onState?: (state: State) => void;
};

export function App({ first, perform, onState }: Session): ReactElement {
  const { size } = useContext(HostContext);
  const [state, dispatch] = useEngineReducer(first, perform);
  const engine = useMemo(() => ({ view: viewOf(state), dispatch }), [state, dispatch]);
  const { screen } = engine.view;
  const plan = useMemo(() => planFor(size, state.isExiting), [size, state.isExiting]);
  useLayoutEffect(() => {
    onState?.(state);
  }, [onState, state]);
  // Music must be stoppable on every screen, and at every size.
  useKeys(({ name }) => {
    if (name === 'ctrl+t') dispatch({ type: 'toggle-sound' });
  });

  return (
    <EngineContext value={engine}>
      <PlanContext value={plan}>
        {!plan.isShown && <TooSmallScreen size={size} />}
        {/* The screen is only hidden, so that half-typed text outlives a small window. */}
        <Box display={plan.isShown ? 'flex' : 'none'}>
          {/* The key drops any text that was typed for another page, or left by a paste. */}
          <DraftProvider key={pageNameOf(screen)}>
            <CurrentScreen />
          </DraftProvider>
        </Box>
      </PlanContext>
    </EngineContext>
  );
}
