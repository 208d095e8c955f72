import type { Range } from '../round/range.js';
import { fewestGuesses } from '../round/rules.js';
import { classic } from './classic.js';
import { openWithFlags } from './custom-rules.js';
import { type Game, type Mode, starting } from './mode.js';

export function reverseGame({ min, max }: Range): Game {
  return {
    title: 'Reverse',
    rules: { min, max, guesses: fewestGuesses({ min, max }), hints: true },
    secretSource: { kind: 'player' },
    hasCoach: false,
    saves: { kind: 'nothing' },
    afterRound: { kind: 'ask', question: 'again' },
  };
}

export const reverseMode: Mode = {
  command: {
    names: ['reverse'],
    flags: ['seed', 'coach', 'min', 'max'],
    summary: 'The computer guesses your number',
    open: (options) => openWithFlags(options, reverseGame),
  },
  menu: {
    key: '6',
    label: 'Reverse',
    detail: () => 'the computer guesses',
    opening: starting(reverseGame(classic.rules)),
  },
  howToPlay: [
    {
      heading: 'Reverse',
      lines: [
        'Think of a number and watch the computer halve its way there. Answer h for higher, l for lower or c for correct; u undoes an answer.',
      ],
    },
  ],
};
