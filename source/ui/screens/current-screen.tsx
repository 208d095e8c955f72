import type { ReactElement } from 'react';
import { howToPlay } from '../../engine/flow/how-to-play.js';
import { statsSections } from '../../engine/records/stats-text.js';
import { useGame } from '../use-game.js';
import { CustomScreen } from './custom-screen.js';
import { LevelsScreen } from './levels-screen.js';
import { MenuScreen } from './menu-screen.js';
import { PlayScreen } from './play-screen.js';
import { ResultScreen } from './result-screen.js';
import { ReverseScreen } from './reverse-screen.js';
import { SummaryScreen } from './summary-screen.js';
import { TextScreen } from './text-screen.js';

export function CurrentScreen(): ReactElement {
  const { screen } = useGame().view;
  switch (screen.name) {
    case 'play': {
      const { secret } = screen.round;
      if (secret === undefined) return <PlayScreen play={screen} />;
      return <ResultScreen play={screen} secret={secret} />;
    }
    case 'reverse':
      return <ReverseScreen board={screen.board} />;
    case 'summary':
      return <SummaryScreen run={screen.run} />;
    case 'menu':
      return <MenuScreen />;
    case 'levels':
      return <LevelsScreen />;
    case 'custom':
      return <CustomScreen />;
    case 'stats':
      return <TextScreen title="Stats" sections={statsSections(screen.stats)} />;
    case 'help':
      return <TextScreen title="How to play" sections={howToPlay} />;
  }
}
