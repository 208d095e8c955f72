import { createContext, useContext } from 'react';
import type { Size } from '../terminal/painter.js';

export const smallestSize: Size = { columns: 40, rows: 12 };
export const widestPage = 72;

/** What a screen gives up, first to last, until it fits. */
export const optionalParts = [
  'art',
  'spacing',
  'frame',
  'number-line',
  'borders',
  'spare-row',
  'tall-history',
  'long-review',
  'whole-list',
  'help',
  'full-review',
  'prompt',
] as const;

export type Part = (typeof optionalParts)[number];

export type Layout = {
  /** The columns inside the frame. */
  readonly width: number;
  /** The rows that the whole page may take. */
  readonly height: number;
  /** Columns between the frame and the content. */
  readonly padding: number;
  /** Rows between sections. */
  readonly gap: number;
  readonly has: (part: Part) => boolean;
};

export function pageWidth({ columns }: Size): number {
  return Math.min(columns, widestPage);
}

export function layoutFor({ columns, rows }: Size, droppedParts: number): Layout {
  const isWideEnoughToFrame = columns >= smallestSize.columns + 4;
  const has = (part: Part): boolean =>
    optionalParts.indexOf(part) >= droppedParts && (part !== 'frame' || isWideEnoughToFrame);
  const padding = columns >= 60 ? 2 : 1;
  const width = has('frame') ? columns - 2 * (padding + 1) : columns;
  return { width, height: rows, padding, gap: has('spacing') ? 1 : 0, has };
}

export const LayoutContext = createContext(layoutFor(smallestSize, 0));

export function useLayout(): Layout {
  return useContext(LayoutContext);
}
