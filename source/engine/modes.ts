import type { Rules } from './rules.js';

export type Mode = {
  readonly title: string;
  readonly rules: Rules;
};

export const classic: Mode = {
  title: 'Classic',
  rules: { min: 1, max: 100, guesses: 5, hints: true },
};
