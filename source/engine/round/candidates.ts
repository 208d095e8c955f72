import type { Board } from './board.js';
import { hasLiar, liarPosition } from './liar.js';
import { isRuledOut, positionOf, possibleRuns } from './position.js';
import { type Range, sizeOf } from './range.js';

/** The numbers still possible under any rules, as runs in rising order. */
export type Candidates = {
  readonly all: readonly Range[];
  readonly fitting: readonly Range[];
  /** Possible only if a hint was false. */
  readonly ifLied: readonly Range[];
};

export function candidatesOf(board: Board): Candidates {
  const last = board.turns.at(-1);
  if (hasLiar(board) && last?.answer !== 'correct') {
    const { below, fitting, above } = liarPosition(board);
    const runs = (...ranges: Range[]): Range[] => ranges.filter((range) => sizeOf(range) > 0);
    return { all: runs(below, fitting, above), fitting: runs(fitting), ifLied: runs(below, above) };
  }
  const all = possibleRuns(positionOf(board));
  return { all, fitting: all, ifLied: [] };
}

/** Against a liar none is: a number that is out can still test a hint. */
export function isWasted(board: Board, guess: number): boolean {
  return !hasLiar(board) && isRuledOut(positionOf(board), guess);
}
