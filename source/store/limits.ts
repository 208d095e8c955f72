import { guessLimits, numberLimits } from '../engine/modes/custom.js';

/** Far above real use. Past one of these a file or a line is damaged, and no time is spent on it. */
export const limits = {
  /** Fifty years of dailies take 1.2 MB. Parsing a file of brackets takes 250 times its size. */
  fileBytes: 1.5 * 2 ** 20,
  lineLength: 1 << 20,
  nesting: 200,
  number: numberLimits.max,
  guessesAllowed: guessLimits.max,
  level: 100,
} as const;
