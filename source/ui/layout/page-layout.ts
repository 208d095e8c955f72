import { createContext, useContext } from 'react';
import type { Size } from '../../terminal/painter.js';

export const smallestSize: Size = { columns: 40, rows: 12 };

const largeSize: Size = { columns: 100, rows: 30 };
const usualPage = 72;
const widestPage = 140;

/** Follows from the terminal's size alone, so nothing moves as the page's content changes. */
export type Layout = {
  /** False in a terminal that is too small, where a guess would be typed blind. */
  readonly isShown: boolean;
  readonly pageWidth: number;
  /** The columns inside the frame. */
  readonly width: number;
  /** The rows between the header and the help line. */
  readonly height: number;
  readonly isFramed: boolean;
  /** Columns between the frame and the content. */
  readonly padding: number;
  /** Rows under the header and over the help line. */
  readonly gap: number;
  readonly isLarge: boolean;
};

export function isAtLeast(size: Size, least: Size): boolean {
  return size.columns >= least.columns && size.rows >= least.rows;
}

export function pageWidthFor(size: Size): number {
  if (isAtLeast(size, largeSize)) return Math.min(size.columns - 4, widestPage);
  return Math.min(size.columns, usualPage);
}

/** The last page leaves a row for the shell's prompt. */
export function layoutFor(size: Size, isLastPage: boolean): Layout {
  const pageWidth = Math.max(pageWidthFor(size), smallestSize.columns);
  const rows = Math.max(size.rows, smallestSize.rows);
  const isFramed = isAtLeast(size, { columns: 44, rows: 20 });
  const isLarge = isAtLeast(size, largeSize);
  const padding = pageWidth >= 60 ? 2 : 1;
  const gap = rows >= 23 ? 1 : 0;
  const headerAndHelp = 2;
  return {
    isShown: isLastPage || isAtLeast(size, smallestSize),
    pageWidth,
    width: isFramed ? pageWidth - 2 * (padding + 1) : pageWidth,
    height: rows - headerAndHelp - 2 * gap - (isFramed ? 2 : 0) - (isLastPage ? 1 : 0),
    isFramed,
    padding,
    gap,
    isLarge,
  };
}

/** Shares out the rows that are left once a screen has what it must show. */
export class SpareRows {
  constructor(public count: number) {}

  /** All or nothing. Returns whether they were there to take. */
  take(rows: number): boolean {
    if (rows > Math.max(0, this.count)) return false;
    this.count -= rows;
    return true;
  }

  /** Returns how many it got. */
  takeUpTo(rows: number): number {
    const taken = Math.max(0, Math.min(rows, this.count));
    this.count -= taken;
    return taken;
  }
}

export const LayoutContext = createContext(layoutFor(smallestSize, false));

export function useLayout(): Layout {
  return useContext(LayoutContext);
}

/** Where a window on a list starts, so that one of its rows is as near the middle as can be. */
export function firstShown(chosen: number, shown: number, total: number): number {
  return Math.max(0, Math.min(chosen - Math.floor(shown / 2), total - shown));
}
