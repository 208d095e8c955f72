import type { Board } from '../../engine/round/board.js';
import { gridHeight, historySlots } from '../pictures/history.js';
import type { Layout } from './page-layout.js';
import { SpareRows } from './page-layout.js';

/** The rows and the columns that a box's border and padding take. */
export const border = { rows: 2, columns: 4 } as const;

export const figureGap = 3;

/** Where the parts of a round go. Nothing in it changes between the first guess and the result. */
export type RoundLayout = {
  /** Of the big figures' column. Without one, small figures sit at the end of the input's row. */
  readonly figureWidth: number;
  /** Of the prompt, the input and the feedback. */
  readonly mainWidth: number;
  readonly hasInputBorder: boolean;
  readonly historyStyle: 'grid' | 'list' | 'panel';
  /** Between the input and the history, for the feedback and whatever else there is to say. */
  readonly freeRows: number;
};

const fewestFreeRows = 6;

/** Room for four large digits, or three, if that leaves enough for the sentences beside them. */
function figureWidthFor(width: number): number {
  if (width >= 82) return 23;
  return width >= 62 ? 17 : 0;
}

export function roundLayoutFor({ width, height }: Layout, { rules }: Board): RoundLayout {
  const promptAndInput = 2;
  const spare = new SpareRows(height - promptAndInput - fewestFreeRows);
  const isList = spare.take(historySlots);
  const hasInputBorder = isList && spare.take(border.rows);
  const isPanel = hasInputBorder && spare.take(border.rows);
  const figureWidth = hasInputBorder ? figureWidthFor(width) : 0;
  const listStyle = isPanel ? 'panel' : 'list';
  return {
    figureWidth,
    mainWidth: figureWidth ? width - figureWidth - figureGap : width,
    hasInputBorder,
    historyStyle: isList ? listStyle : 'grid',
    freeRows: fewestFreeRows + spare.count - (isList ? 0 : gridHeight(rules, width)),
  };
}
