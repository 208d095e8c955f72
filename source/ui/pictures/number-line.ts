import { type Board, boardAfter } from '../../engine/round/board.js';
import { middleOf, overlap, type Range, sizeOf } from '../../engine/round/range.js';
import { outcomeOf } from '../../engine/round/round.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { answerLooks } from '../theme.js';
import { barLooks, barPicture, candidateLayers, cellOf, type Strip, spanOf } from './bar.js';
import { type Grid, gridFor, gridPicture, type Room, tightRowFor } from './number-grid.js';

// What is still possible: a bar while there is too much of it, and then the numbers themselves.

export type Marks = Pick<Strip, 'pointer' | 'isSplit'> & {
  /** The guesses that the coach recommends. */
  readonly advised?: readonly Range[];
};

type Picture = {
  readonly text: string;
  /** The picture shows the numbers themselves, in place of a bar. */
  readonly isGrid: boolean;
  /** The column that parts the numbers below this one from those above it. */
  readonly columnOf: (value: number) => number;
};

/** The first stretch of the round that fitted. It stays, so that its numbers keep their places. */
function firstGridOn(board: Board, room: Room): Grid | undefined {
  const whole = gridFor(board.rules, room) ?? tightRowFor(board.rules, room);
  if (whole) return whole;

  // What is left only shrinks, so halving finds that turn quickly in a round of any length.
  let first: Grid | undefined;
  let turns = { min: 1, max: board.turns.length };
  while (sizeOf(turns) > 0) {
    const turn = middleOf(turns);
    const grid = gridFor(spanOf(boardAfter(board, turn)), room);
    if (grid) first = grid;
    turns = grid ? { ...turns, max: turn - 1 } : { ...turns, min: turn + 1 };
  }
  return first;
}

function barLine(strip: Strip, width: number): Picture {
  const [start, end] = [`${strip.range.min} `, ` ${strip.range.max}`];
  const length = width - start.length - end.length;
  return {
    text: start + barPicture(strip, length) + end,
    isGrid: false,
    columnOf: (value) => start.length + cellOf(value, strip.range, length),
  };
}

/** The two sides of a number stand left and right of it only in a grid of one row. */
function columnIn({ rows, ends }: Grid, value: number): number | undefined {
  const [first, second] = rows;
  return first && !second ? ends[value - first.min] : undefined;
}

export function numberLinePicture(board: Board, marks: Marks, room: Room): Picture {
  const { advised = [], pointer, isSplit } = marks;
  // A result keeps the picture on which the last guess was made.
  const lastInPlay = outcomeOf(board) ? boardAfter(board, -1) : board;
  const range = spanOf(lastInPlay);
  const best = { ranges: advised.map((part) => overlap(part, range)), look: barLooks.best };
  const layers = [...candidateLayers(candidatesOf(board)), best];
  const strip = { range, layers, pointer, isSplit };

  const grid = firstGridOn(lastInPlay, room);
  if (!grid) return barLine(strip, room.width);
  const guesses = board.turns.map(({ guess, answer }) => ({
    value: guess,
    ...answerLooks[answer],
  }));
  return {
    text: gridPicture(grid, strip, guesses),
    isGrid: true,
    columnOf: (value) => columnIn(grid, value) ?? Math.floor(room.width / 2),
  };
}
