import type { Section } from '../round/text.js';
import { arcadeMode } from './arcade.js';
import { classicMode } from './classic.js';
import { customMode } from './custom.js';
import { dailyMode } from './daily.js';
import { levelsMode } from './levels.js';
import type { Mode } from './mode.js';
import { puzzlesMode } from './puzzles.js';
import { reverseMode } from './reverse.js';

/** Every mode, in the order of `--help` and how-to-play. */
export const modes: readonly Mode[] = [
  classicMode,
  puzzlesMode,
  levelsMode,
  arcadeMode,
  customMode,
  dailyMode,
  reverseMode,
];

/** Modes that are chosen by a letter come first, so that the digits can run unbroken after them. */
export const modesInMenuOrder: readonly Mode[] = modes.toSorted(
  (a, b) => (Number(a.menu.key) || 0) - (Number(b.menu.key) || 0),
);

/** The modes that log their rounds, in the order that the stats list them. */
export const loggedModes = modesInMenuOrder.flatMap(({ log }) => log ?? []);

export const howToPlay: readonly Section[] = [
  ...modes.flatMap((mode) => mode.howToPlay),
  {
    heading: 'Sound',
    lines: ['On the full screen, Ctrl+T turns sound on and off, even in the middle of a guess.'],
  },
];
