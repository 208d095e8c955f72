import type { Rules } from '../round/rules.js';
import { arcadePoints, type PointsTable } from '../round/scoring.js';

/** As written in the log, and in the order that the stats list them. */
export const modeIds = ['arcade', 'classic', 'level', 'custom', 'daily'] as const;

export type ModeId = (typeof modeIds)[number];

export type Mode = {
  readonly id: ModeId;
  readonly title: string;
  readonly level?: number;
  readonly rules: Rules;
  /** Makes the rounds add up to a run that can take the high score. */
  readonly points?: PointsTable;
  /** Makes it the one try for that day, saved at each guess and played without the coach. */
  readonly date?: string;
  /** The question after a round. Without one, the round is the whole game. */
  readonly offers?: 'again' | 'continue';
};

export const classic: Mode = {
  id: 'classic',
  title: 'Classic',
  rules: { min: 1, max: 100, guesses: 5, hints: true },
};

export const arcade: Mode = {
  id: 'arcade',
  title: 'Arcade',
  rules: { min: 1, max: 50, guesses: null, hints: true },
  points: arcadePoints,
  offers: 'continue',
};

export function custom(rules: Rules): Mode {
  return { id: 'custom', title: 'Custom', rules, offers: 'again' };
}

export function allowsCoach({ date }: Mode): boolean {
  return date === undefined;
}
