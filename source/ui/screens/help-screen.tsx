import type { ReactElement } from 'react';
import { howToPlay } from '../../engine/modes/table.js';
import { ScrollingPage, TextSection } from '../components/scrolling-page.js';

export function HelpScreen(): ReactElement {
  return (
    <ScrollingPage title="How to play">
      {howToPlay.map((section) => (
        <TextSection key={section.heading} {...section} />
      ))}
    </ScrollingPage>
  );
}
