import type { Size } from '../terminal/painter.js';

export const smallestSize: Size = { columns: 40, rows: 12 };

const smallestRoomySize: Size = { columns: 68, rows: 21 };

/** The last page stays in the shell, so it grows no further than this. */
export const modestPage: Size = { columns: 90, rows: 26 };

/** On a page any larger the grid's numbers would stand too far apart to read as one block. */
const largestPage: Size = { columns: 140, rows: 46 };

const widestWithoutMargin = 72;
const marginColumns = 4;

export function isAtLeast(size: Size, least: Size): boolean {
  return size.columns >= least.columns && size.rows >= least.rows;
}

export function isRoomyIn(terminal: Size): boolean {
  return isAtLeast(terminal, smallestRoomySize);
}

/** The cells that a page takes in a terminal. The painter centres it there. */
export function pageSizeFor(terminal: Size, isLastPage = false): Size {
  const largest = isLastPage ? modestPage : largestPage;
  // With no frame to hold it together, a page must not spread.
  const widest = isRoomyIn(terminal) ? largest.columns : modestPage.columns;
  const insideMargin = Math.max(widestWithoutMargin, terminal.columns - marginColumns);
  return {
    columns: Math.min(terminal.columns, insideMargin, widest),
    rows: Math.min(terminal.rows, largest.rows),
  };
}
