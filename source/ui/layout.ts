import { createContext, useContext } from 'react';
import type { Size } from '../terminal/painter.js';

export const smallestSize: Size = { columns: 40, rows: 12 };

const smallestRoomySize: Size = { columns: 68, rows: 21 };

/** A page any larger would be mostly empty, so a large terminal gets a margin instead. */
const largestPage: Size = { columns: 90, rows: 26 };
const widestWithoutMargin = 72;

/** The columns between the frame and the content. */
export const framePadding = 2;
/** The columns that an inner box's border and padding take. */
export const borderColumns = 4;
export const figureGap = 3;

/** The layout follows from the terminal's size alone, so every page has the same frame. */
type Layout = {
  /** This is false in a terminal that is too small, where a guess would be typed blind. */
  readonly isShown: boolean;
  readonly pageWidth: number;
  /** The columns inside the frame. */
  readonly width: number;
  /** The columns of the input box, which on the roomy page has the big figures beside it. */
  readonly boxWidth: number;
  /** The rows between the header and the help line. */
  readonly height: number;
  /** The roomy page has a frame, big figures and borders. The compact page has none of them. */
  readonly isRoomy: boolean;
  /** The blank rows under the header, and again over the help line. */
  readonly gap: number;
};

function isAtLeast(size: Size, least: Size): boolean {
  return size.columns >= least.columns && size.rows >= least.rows;
}

export function pageWidthFor({ columns }: Size): number {
  return Math.min(columns, Math.max(widestWithoutMargin, columns - 4), largestPage.columns);
}

/** The last page stays on the normal screen, so it is drawn however small the terminal is. */
export function layoutFor(size: Size, isLastPage: boolean): Layout {
  const pageWidth = Math.max(pageWidthFor(size), smallestSize.columns);
  const rows = Math.min(Math.max(size.rows, smallestSize.rows), largestPage.rows);
  const isRoomy = isAtLeast(size, smallestRoomySize);
  const gap = rows >= 23 ? 1 : 0;
  const headerAndHelp = 2;
  const width = isRoomy ? pageWidth - 2 * (framePadding + 1) : pageWidth;
  // The figure has room for four large digits, or for three on a narrower page.
  const figureWidth = width >= 82 ? 23 : 17;
  return {
    isShown: isLastPage || isAtLeast(size, smallestSize),
    pageWidth,
    width,
    boxWidth: isRoomy ? width - figureWidth - figureGap : width,
    height: rows - headerAndHelp - 2 * gap - (isRoomy ? 2 : 0),
    isRoomy,
    gap,
  };
}

export const LayoutContext = createContext(layoutFor(smallestSize, false));

export function useLayout(): Layout {
  return useContext(LayoutContext);
}
