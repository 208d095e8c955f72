import type { ReactElement } from 'react';
import { howToPlay } from '../../engine/modes/table.js';
import { useLayout } from '../layout/page-layout.js';
import { sectionRows } from '../pictures/row.js';
import { TextScreen } from './text-screen.js';

export function HelpScreen(): ReactElement {
  const { width } = useLayout();
  return <TextScreen title="How to play" rows={sectionRows(howToPlay, width)} />;
}
