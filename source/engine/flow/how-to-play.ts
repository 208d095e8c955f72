import { modes } from '../modes/table.js';
import type { Section } from '../round/text.js';

export const howToPlay: readonly Section[] = [
  ...modes.flatMap((mode) => mode.howToPlay),
  {
    heading: 'Sound',
    lines: ['On the full screen, Ctrl+T turns sound on and off, even in the middle of a guess.'],
  },
];
