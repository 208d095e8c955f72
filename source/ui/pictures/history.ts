import type { Review } from '../../engine/coach/review.js';
import type { Board } from '../../engine/round/board.js';
import { boardAfter } from '../../engine/round/board.js';
import { countIn, numbersIn, sizeOf } from '../../engine/round/range.js';
import type { Rules } from '../../engine/round/rules.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { answerLooks, toneColors } from '../theme.js';
import { barRow, candidateLayers } from './bar.js';
import type { Row } from './row.js';
import { blank, firstToFit, muted, padded } from './row.js';

export const historySlots = 5;

const columnGap = 2;
const shortestBar = 12;
/** With a bar this long, the room is better spent on fuller remarks. */
const ampleBar = 32;
const briefRemark = 24;

/** The latest guesses, and after them the slots still to fill. */
export function latestOrdinals({ turns }: Board, count: number): number[] {
  const min = Math.max(1, turns.length - count + 1);
  return numbersIn({ min, max: min + count - 1 });
}

/** Of an ordinal and of a guess. */
function digitsFor({ guesses, max }: Rules, played = 0): [ordinal: number, guess: number] {
  return [String(guesses ?? Math.max(played, 10)).length, Math.max(3, String(max).length)];
}

function slotWidth(rules: Rules, played = 0): number {
  const [ordinal, guess] = digitsFor(rules, played);
  return ordinal + 1 + guess + ' ▲'.length;
}

/** A slot beyond the limit on guesses is blank. */
function slotRow({ rules, turns }: Board, ordinal: number): Row {
  if (ordinal > (rules.guesses ?? ordinal)) return [];
  const [ordinalWidth, guessWidth] = digitsFor(rules, turns.length);
  const start = muted(`${String(ordinal).padStart(ordinalWidth)} `);
  const turn = turns[ordinal - 1];
  if (!turn) return [start, muted('·'.padStart(guessWidth))];
  const { glyph, color } = answerLooks[turn.answer];
  return [
    start,
    { text: String(turn.guess).padStart(guessWidth), isBold: true },
    { text: ` ${glyph}`, color },
  ];
}

/** Three slots to a row, or two if the numbers are long. */
export function gridHeight(rules: Rules, width: number): number {
  return 3 * (slotWidth(rules) + columnGap) <= width ? 2 : 3;
}

/** The five slots side by side, for where rows are scarce. */
export function historyGrid(board: Board, width: number): Row[] {
  const height = gridHeight(board.rules, width);
  const perRow = Math.ceil(historySlots / height);
  const columnWidth = Math.min(Math.floor(width / perRow), slotWidth(board.rules) + 3 * columnGap);
  const slots = latestOrdinals(board, historySlots).map((ordinal) =>
    padded(slotRow(board, ordinal), columnWidth),
  );
  return Array.from({ length: height }, (_, row) =>
    slots.slice(row * perRow, (row + 1) * perRow).flat(),
  );
}

/** Each width includes the gap before it. */
type Columns = { readonly bar: number; readonly count: number; readonly remark: number };

/** Room is kept for the remarks, so the bars hold still. In a narrow window they give way instead. */
function columnsFor({ rules, turns }: Board, width: number, hasRemarks: boolean): Columns {
  const count = columnGap + Math.max(`${sizeOf(rules) - 1} left`.length, 'found'.length);
  const rest = width - slotWidth(rules, turns.length) - count;
  const remark = columnGap + Math.max(briefRemark, rest - ampleBar - 2 * columnGap);
  if (rest - remark >= columnGap + shortestBar) return { bar: rest - remark, count, remark };
  if (!hasRemarks) return { bar: rest >= columnGap + shortestBar ? rest : 0, count, remark: 0 };
  return rest >= remark
    ? { bar: 0, count, remark: rest }
    : { bar: 0, count: 0, remark: rest + count };
}

/** Each row draws what its guess left, so a good round is a funnel and counting up is a wall. */
export function historyList(
  board: Board,
  ordinals: readonly number[],
  width: number,
  review?: Review,
): Row[] {
  const columns = columnsFor(board, width, review !== undefined);
  return ordinals.map((ordinal) => {
    const row = [...slotRow(board, ordinal)];
    const turn = board.turns[ordinal - 1];
    if (!turn) return row;
    const left = candidatesOf(boardAfter(board, ordinal));
    if (columns.bar > 0) {
      const strip = { range: board.rules, layers: candidateLayers(left), pointer: turn.guess };
      row.push(blank(columnGap), ...barRow(strip, columns.bar - columnGap));
    }
    if (columns.count > 0) {
      const count = turn.answer === 'correct' ? 'found' : `${countIn(left.all)} left`;
      row.push({ text: count.padStart(columns.count) });
    }
    const remark = review?.rows[ordinal - 1]?.remark;
    if (remark) {
      const text = firstToFit(remark.texts, columns.remark - columnGap);
      row.push(blank(columnGap), { text, color: toneColors[remark.tone] });
    }
    return row;
  });
}
