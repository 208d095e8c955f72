import type { Board } from '../board.js';
import { type Range, sizeOf } from '../range.js';
import { guessesToBeatLiar } from './liar-table.js';
import { usual, type Variant } from './variant.js';

// At most one hint is false, and a right guess always wins. So a number stays possible until it is
// guessed, or two hints are against it.

/** The possible numbers, as three ranges in rising order. Any range may be empty. */
type LiarPosition = {
  /** These are possible if the highest "higher" was the lie. */
  readonly below: Range;
  /** These fit every hint. With none left, the lie has been told. */
  readonly fitting: Range;
  /** These are possible if the lowest "lower" was the lie. */
  readonly above: Range;
};

/** The coach asks this of every possible guess, so it reads the turns once and sorts nothing. */
function liarPosition({ rules, turns }: Board): LiarPosition {
  let floor = rules.min - 1;
  let nextFloor = floor;
  let ceiling = rules.max + 1;
  let nextCeiling = ceiling;
  for (const { guess, answer } of turns) {
    if (answer === 'higher') {
      nextFloor = Math.max(nextFloor, Math.min(floor, guess));
      floor = Math.max(floor, guess);
    } else if (answer === 'lower') {
      nextCeiling = Math.min(nextCeiling, Math.max(ceiling, guess));
      ceiling = Math.min(ceiling, guess);
    }
  }
  const between = (low: number, high: number): Range => ({ min: low + 1, max: high - 1 });
  return {
    below: between(nextFloor, Math.min(floor, ceiling)),
    fitting: between(floor, ceiling),
    above: between(Math.max(floor, ceiling), nextCeiling),
  };
}

/** The ordinal of the hint that is false if this is the number. */
export function lieFor({ turns }: Board, number: number): number | undefined {
  const index = turns.findIndex(
    ({ guess, answer }) =>
      (answer === 'higher' && number < guess) || (answer === 'lower' && number > guess),
  );
  return index < 0 ? undefined : index + 1;
}

export const liar: Variant = {
  ...usual,
  candidates(board) {
    if (board.turns.at(-1)?.answer === 'correct') return usual.candidates(board);
    const { below, fitting, above } = liarPosition(board);
    const unlessEmpty = (...ranges: Range[]): Range[] =>
      ranges.filter((range) => sizeOf(range) > 0);
    return {
      all: unlessEmpty(below, fitting, above),
      fitting: unlessEmpty(fitting),
      doubtful: unlessEmpty(below, above),
    };
  },
  guessesNeeded(board) {
    const { below, fitting, above } = liarPosition(board);
    return guessesToBeatLiar(sizeOf(below), sizeOf(fitting), sizeOf(above));
  },
  // Guessing a number that is out can still test a hint.
  isWasted: () => false,
};
