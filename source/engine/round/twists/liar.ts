import type { Answer, Board } from '../board.js';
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

function liarPosition({ rules, turns }: Board): LiarPosition {
  const guessesAnswered = (hint: Answer): number[] =>
    turns.filter(({ answer }) => answer === hint).map(({ guess }) => guess);
  const [start, end] = [rules.min - 1, rules.max + 1];
  const [floor = start, nextFloor = start] = guessesAnswered('higher').sort((a, b) => b - a);
  const [ceiling = end, nextCeiling = end] = guessesAnswered('lower').sort((a, b) => a - b);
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
