import { type Board, guessesOn } from '../round/board.js';
import { middleOf, type Range, sizeOf } from '../round/range.js';

/** Every way that halving can go. Each row holds the numbers that one guess can be. */
export type Tree = {
  readonly rows: readonly (readonly number[])[];
  /** The guesses that the player made. */
  readonly path: readonly number[];
};

function rowsOver(ranges: readonly Range[]): number[][] {
  if (ranges.length === 0) return [];
  const halves = ranges.flatMap((range) => [
    { ...range, max: middleOf(range) - 1 },
    { ...range, min: middleOf(range) + 1 },
  ]);
  return [ranges.map(middleOf), ...rowsOver(halves.filter(sizeOf))];
}

export function treeOf(board: Board): Tree {
  return { rows: rowsOver([board.rules]), path: guessesOn(board) };
}
