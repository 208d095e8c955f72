import type { Board } from '../../engine/round/board.js';
import { numbersIn } from '../../engine/round/range.js';
import { answerLooks } from '../theme.js';
import { muted, type Row, sideBySide } from './row.js';

export const fewestSlots = 5;

const widestLabel = ' go higher'.length;

function ordinalWidth({ rules, turns }: Board): number {
  return String(rules.guesses ?? Math.max(turns.length, 10)).length;
}

function guessWidth({ rules }: Board): number {
  return Math.max(3, String(rules.max).length);
}

/** Of a slot's ordinal, guess and arrow, and the arrow's words if it has them. */
export function slotWidth(board: Board, hasLabel: boolean): number {
  return ordinalWidth(board) + 1 + guessWidth(board) + 2 + (hasLabel ? widestLabel : 0);
}

/** The latest guesses, and after them the slots still to fill. */
export function latestOrdinals({ turns }: Board, count: number): number[] {
  const min = Math.max(1, turns.length - count + 1);
  return numbersIn({ min, max: min + count - 1 });
}

/** A slot beyond the limit on guesses is struck out. */
export function slotRow(board: Board, ordinal: number, hasLabel: boolean): Row {
  if (ordinal > (board.rules.guesses ?? ordinal))
    return [muted('╌'.repeat(slotWidth(board, hasLabel)))];
  const start = muted(`${String(ordinal).padStart(ordinalWidth(board))} `);
  const turn = board.turns[ordinal - 1];
  if (!turn) return [start, muted('·'.padStart(guessWidth(board)))];
  const { glyph, label, color } = answerLooks[turn.answer];
  return [
    start,
    { text: String(turn.guess).padStart(guessWidth(board)), isBold: true },
    { text: hasLabel ? ` ${glyph} ${label}`.padEnd(2 + widestLabel) : ` ${glyph}`, color },
  ];
}

/** Five slots in one column, or in two where rows are scarce. */
export function slotRows(board: Board, width: number, isTall: boolean): Row[] {
  const columnWidth = isTall ? width : Math.floor(width / 2);
  const hasLabel = slotWidth(board, true) < columnWidth + Number(isTall);
  const rows = latestOrdinals(board, fewestSlots).map((each) => slotRow(board, each, hasLabel));
  return isTall ? rows : sideBySide(rows.slice(0, 3), rows.slice(3), columnWidth);
}
