import type { PointsTable } from '../round/rules.js';
import { type Game, type Mode, starting } from './mode.js';

export const arcadePoints: PointsTable = [10, 9, 5, 3, 1];

export const arcade: Game = {
  title: 'Arcade',
  rules: { min: 1, max: 50, guesses: null, hints: true, points: arcadePoints },
  secretSource: { kind: 'random' },
  hasCoach: true,
  saves: { kind: 'run', label: { mode: 'arcade' } },
  afterRound: { kind: 'ask', question: 'continue' },
};

export const arcadeMode: Mode = {
  command: {
    names: ['arcade', 'play'],
    flags: ['seed', 'coach'],
    summary: 'Round after round, for the high score',
    open: () => starting(arcade),
  },
  menu: { key: '1', label: 'Play', detail: () => 'arcade, for points', opening: starting(arcade) },
  howToPlay: [
    {
      heading: 'Arcade',
      lines: [
        `Round after round, with no limit on guesses. The sooner you win, the more points you get: ${arcadePoints.join(', ')}. Every win earns at least one. The most points take the high score, and in a tie the fewest games do.`,
      ],
    },
  ],
  log: { id: 'arcade', title: () => arcade.title },
};
