import { type Answer, type Board, boardAfter } from '../../engine/round/board.js';
import { contains, middleOf, overlap, type Range, sizeOf } from '../../engine/round/range.js';
import { outcomeOf } from '../../engine/round/round.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { barLooks, barPicture, candidateLayers, cellOf, type Strip, spanOf } from './bar.js';
import { type Grid, gridPicture, type Room, roomyGrid, roomyOrTightGrid } from './number-grid.js';

// What is still possible: a bar while there is too much of it, and then the numbers themselves.

export type Marks = Pick<Strip, 'pointer' | 'isSplit'> & {
  /** The guesses that the coach recommends. */
  readonly advised?: readonly Range[];
};

/** The columns at which the possible numbers start, are parted by the pointer, and end. */
export type Sides = { readonly start: number; readonly pointer: number; readonly end: number };

type Picture = { readonly text: string; readonly sides: Sides };

/** A result keeps the picture on which the last guess was made. */
function lastInPlay(board: Board): Board {
  return outcomeOf(board) ? boardAfter(board, -1) : board;
}

/** The grid of what was left when that first fitted. It stays, so that numbers keep their places. */
export function lastingGrid(finalBoard: Board, room: Room): Grid | undefined {
  const board = lastInPlay(finalBoard);
  const whole = roomyOrTightGrid(board.rules, room);
  if (whole) return whole;

  // A page with one row for the numbers keeps its bar until they fit in a roomy grid.
  const fitGrid = room.rows > 1 ? roomyOrTightGrid : roomyGrid;
  // What is left only shrinks, so halving finds that turn quickly in a round of any length.
  let first: Grid | undefined;
  let turns = { min: 1, max: board.turns.length };
  while (sizeOf(turns) > 0) {
    const turn = middleOf(turns);
    const grid = fitGrid(spanOf(boardAfter(board, turn)), room);
    if (grid) first = grid;
    turns = grid ? { ...turns, max: turn - 1 } : { ...turns, min: turn + 1 };
  }
  return first;
}

function barLine(strip: Strip, width: number): Picture {
  const { range, pointer } = strip;
  const [start, end] = [`${range.min} `, ` ${range.max}`];
  const length = width - start.length - end.length;
  const pointed = start.length + cellOf(pointer?.value ?? range.min, range, length);
  return {
    text: start + barPicture(strip, length) + end,
    sides: { start: 0, pointer: pointed, end: width },
  };
}

/** The two sides stand left and right of the pointer only once all that is left is in one row. */
function sidesIn({ rows, ends }: Grid, { range, pointer }: Strip): Sides {
  const row = rows.find((each) => contains(each, range.min) && contains(each, range.max));
  if (!row || !pointer) {
    const [start = 0, end = 0] = [ends[0], ends.at(-1)];
    return { start, pointer: middleOf({ min: start, max: end }), end };
  }
  const columnOf = (value: number): number => (ends[value - row.min] ?? 0) - 1;
  const pointed = Math.max(range.min, Math.min(pointer.value, range.max));
  return { start: columnOf(range.min), pointer: columnOf(pointed), end: columnOf(range.max) };
}

/** The latest answer to each number that has been guessed. */
function answersOn({ turns }: Board): Map<number, Answer> {
  const answers = new Map<number, Answer>();
  for (const { guess, answer } of turns) answers.set(guess, answer);
  return answers;
}

/** Draws the grid, or with none a bar of the width. */
export function numberLinePicture(
  board: Board,
  marks: Marks,
  { grid, width }: { readonly grid?: Grid; readonly width: number },
): Picture {
  const { advised = [], pointer, isSplit } = marks;
  const range = spanOf(lastInPlay(board));
  const best = { ranges: advised.map((part) => overlap(part, range)), look: barLooks.best };
  const layers = [...candidateLayers(candidatesOf(board)), best];
  const strip = { range, layers, pointer, isSplit };

  if (!grid) return barLine(strip, width);
  return { text: gridPicture(grid, strip, answersOn(board)), sides: sidesIn(grid, strip) };
}
