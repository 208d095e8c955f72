import { guessLimits, numberLimits } from '../engine/modes/custom-rules.js';

/** Far above real use. Past one of these a file or a line is damaged, and no time is spent on it. */
export const limits = {
  fileBytes: 2 << 20,
  lineLength: 1 << 20,
  nesting: 200,
  number: numberLimits.max,
  guessesAllowed: guessLimits.max,
  level: 100,
} as const;
