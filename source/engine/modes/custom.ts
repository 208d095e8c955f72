import type { Rules } from '../round/rules.js';
import { guessLimits, numberLimits, openWithFlags } from './custom-rules.js';
import type { Game, Mode } from './mode.js';

export function customGame(rules: Rules): Game {
  return {
    title: 'Custom',
    rules,
    secretSource: { kind: 'random' },
    hasCoach: true,
    saves: { kind: 'round', label: { mode: 'custom' } },
    afterRound: { kind: 'ask', question: 'again' },
  };
}

export const customMode: Mode = {
  command: {
    names: ['custom'],
    flags: ['seed', 'coach', 'min', 'max', 'guesses', 'hints'],
    summary: `Numbers from ${numberLimits.min} to ${numberLimits.max}, ${guessLimits.min} to ${guessLimits.max} guesses`,
    open: (options) => openWithFlags(options, customGame),
  },
  menu: {
    key: '4',
    label: 'Custom',
    detail: () => 'your own rules',
    opening: { type: 'open', place: 'custom' },
  },
  howToPlay: [
    {
      heading: 'Levels and Custom',
      lines: ['Five set ranges, or one of your own. With hints off, a miss gives no direction.'],
    },
  ],
  log: { id: 'custom', title: () => 'Custom' },
};
