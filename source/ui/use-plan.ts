import { createContext, useContext } from 'react';
import type { Size } from '../terminal/painter.js';
import { isAtLeast, isRoomyIn, modestPage, pageSizeFor, smallestSize } from './plan.js';

/** The columns between the frame and the content. */
export const framePadding = 2;
/** The columns that an inner box's border and padding take. */
export const borderColumns = 4;
export const figureGap = 3;

/**
 * Values for `flexShrink`. Flexbox shares a shortfall out by these weights, so each is far enough
 * above the next, and above the usual 1, to take all that it can.
 */
export const shrinkOrder = { first: 1_000_000, early: 1000 } as const;

/** Longer lines than this are hard to read. */
const widestText = 80;

const smallestTallPage: Size = { columns: 76, rows: 39 };

/** The layout follows from the terminal's size alone, so every page has the same frame. */
type Layout = {
  /** This is false in a terminal that is too small, where a guess would be typed blind. */
  readonly isShown: boolean;
  readonly pageWidth: number;
  /** The columns inside the frame. */
  readonly width: number;
  /** The columns at which prose wraps. */
  readonly textWidth: number;
  /** The columns of the input box, which on the roomy page has the big figures beside it. */
  readonly boxWidth: number;
  /** The rows between the header and the help line. */
  readonly height: number;
  /** The rows that a round keeps for its numbers. */
  readonly gridRows: number;
  /** The roomy page has a frame, big figures and borders. The compact page has none of them. */
  readonly isRoomy: boolean;
  /** A large page is a roomy one on which text at the left edge would look lost, so it is centred. */
  readonly isLarge: boolean;
  /** A tall page is a large one with figures of twice the size, and air between a list's rows. */
  readonly isTall: boolean;
  /** The blank rows under the header, and again over the help line. */
  readonly gap: number;
};

/** The figure has room for three large digits, and for more in a narrower type. */
function figureWidthFor(width: number, isTall: boolean): number {
  if (isTall) return width >= 87 ? 34 : 22;
  return width >= 82 ? 23 : 17;
}

/** What a round's box, hint, split, note and history take between them, at their longest. */
function rowsBesideGrid(isTall: boolean): number {
  return isTall ? 24 : 19;
}

/** The last page stays on the normal screen, so it is drawn however small the terminal is. */
export function planFor(size: Size, isLastPage: boolean): Layout {
  const page = pageSizeFor(size, isLastPage);
  const pageWidth = Math.max(page.columns, smallestSize.columns);
  const rows = Math.max(page.rows, smallestSize.rows);
  const isRoomy = isRoomyIn(size);
  const isTall = isAtLeast(page, smallestTallPage);
  const gap = rows >= 23 ? 1 : 0;
  const headerAndHelp = 2;
  const width = isRoomy ? pageWidth - 2 * (framePadding + 1) : pageWidth;
  const height = rows - headerAndHelp - 2 * gap - (isRoomy ? 2 : 0);
  return {
    isShown: isLastPage || isAtLeast(size, smallestSize),
    pageWidth,
    width,
    textWidth: Math.min(width, widestText),
    boxWidth: isRoomy ? width - figureWidthFor(width, isTall) - figureGap : width,
    height,
    gridRows: Math.max(1, height - rowsBesideGrid(isTall)),
    isRoomy,
    isLarge: isRoomy && !isAtLeast(modestPage, page),
    isTall,
    gap,
  };
}

export const PlanContext = createContext(planFor(smallestSize, false));

export function usePlan(): Layout {
  return useContext(PlanContext);
}
