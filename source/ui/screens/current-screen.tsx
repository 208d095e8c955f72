import type { ReactElement } from 'react';
import { useEngine } from '../use-engine.js';
import { CustomScreen } from './custom-screen.js';
import { HelpScreen } from './help-screen.js';
import { LevelsScreen } from './levels-screen.js';
import { MenuScreen } from './menu-screen.js';
import { PlayScreen } from './play-screen.js';
import { PuzzlesScreen } from './puzzles-screen.js';
import { ResultScreen } from './result-screen.js';
import { ReverseScreen } from './reverse-screen.js';
import { StatsScreen } from './stats-screen.js';
import { SummaryScreen } from './summary-screen.js';

export function CurrentScreen(): ReactElement {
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
