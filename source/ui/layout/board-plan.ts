import type { Board } from '../../engine/round/board.js';
import { panelBorder } from '../components/history-panel.js';
import { bigTextRows } from '../pictures/big-font.js';
import { fewestSlots, slotWidth } from '../pictures/slots.js';
import { type Layout, SpareRows } from './page-layout.js';

/** Where the parts of a live board go. It follows from the room alone, so the input never moves. */
export type BoardPlan = {
  /** The history's width beside the input, or undefined if it goes underneath. */
  readonly sideWidth?: number;
  readonly hasBorders: boolean;
  readonly hasArt: boolean;
  readonly isHistoryTall: boolean;
  readonly isHistorySpaced: boolean;
  /** For the feedback, the number line and the coach, which share them out as they come and go. */
  readonly statusRows: number;
};

export const boardColumnGap = 2;

const narrowestMain = 33;
const widestMain = 52;
/** The feedback, the number line and the coach's two. */
const fewestStatusRows = 4;

function sideWidthFor({ width, isLarge }: Layout, board: Board): number | undefined {
  const slots = Math.max(slotWidth(board, true) + panelBorder.columns, 24);
  if (isLarge) return width - boardColumnGap - Math.min(widestMain, Math.floor(0.44 * width));
  return width - slots - boardColumnGap >= narrowestMain ? slots : undefined;
}

function planBeside(layout: Layout, rows: number): Omit<BoardPlan, 'sideWidth'> {
  const spare = new SpareRows(rows - fewestSlots - fewestStatusRows);
  const captionRows = spare.takeUpTo(1);
  const hasBorders = spare.take(panelBorder.rows);
  const zoomRows = spare.takeUpTo(2);
  // The art, a gap, the prompt and the box are two rows taller than the history.
  const hasArt = hasBorders && spare.take(2);
  const gapRows = spare.takeUpTo(2);
  const isHistorySpaced = layout.isLarge && spare.take(2);
  const statusRows = fewestStatusRows + captionRows + zoomRows + gapRows;
  return { hasBorders, hasArt, isHistoryTall: true, isHistorySpaced, statusRows };
}

function planUnder(rows: number): BoardPlan {
  const [promptAndInput, shortHistory] = [2, 3];
  const spare = new SpareRows(rows - promptAndInput - shortHistory - fewestStatusRows);
  const captionRows = spare.takeUpTo(2);
  const isHistoryTall = spare.take(fewestSlots - shortHistory);
  const hasBorders = isHistoryTall && spare.take(2 * panelBorder.rows);
  const zoomRows = spare.takeUpTo(2);
  const hasArt = spare.take(bigTextRows + 1);
  const statusRows = fewestStatusRows + captionRows + zoomRows;
  return { hasBorders, hasArt, isHistoryTall, isHistorySpaced: false, statusRows };
}

export function planBoard(layout: Layout, board: Board, rows: number): BoardPlan {
  const sideWidth = sideWidthFor(layout, board);
  return sideWidth === undefined ? planUnder(rows) : { ...planBeside(layout, rows), sideWidth };
}

/** Of the column that holds the prompt and the input. */
export function mainWidthOf({ sideWidth }: BoardPlan, { width }: Layout): number {
  return sideWidth ? width - sideWidth - boardColumnGap : width;
}

export function inputWidthOf(plan: BoardPlan, layout: Layout): number {
  return mainWidthOf(plan, layout) - (plan.hasBorders ? panelBorder.columns : 0);
}
