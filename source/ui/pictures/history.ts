import type { Remark, Tone } from '../../engine/coach/remarks.js';
import { type Board, boardAfter } from '../../engine/round/board.js';
import { countIn, sizeOf } from '../../engine/round/range.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { colors } from '../theme.js';
import { barRow, candidateLayers } from './bar.js';
import { blank, firstToFit, type Row } from './row.js';
import { slotRow, slotWidth } from './slots.js';

const toneColors: Record<Tone, string | undefined> = {
  good: colors.good,
  neutral: undefined,
  doubtful: colors.warning,
  bad: colors.bad,
};

const shortestBar = 12;
/** With a bar this long, the room is better spent on fuller remarks. */
const ampleBar = 32;
const briefRemark = 24;
const columnGap = 2;

type Picture = {
  readonly board: Board;
  readonly ordinals: readonly number[];
  /** One for each guess of a finished round. A live one has its answers in words instead. */
  readonly remarks?: readonly Remark[];
};

type Columns = { readonly bar: number; readonly count: number; readonly remark: number };

/** Each width includes the gap before it. In a narrow window the bars go first, then the counts. */
function columnsFor({ board, ordinals, remarks }: Picture, width: number): Columns {
  const room = width - slotWidth(board, !remarks);
  const count = columnGap + `${sizeOf(board.rules) - 1} left`.length;
  const widest = (limit: number): number =>
    Math.max(
      0,
      ...ordinals.map((each) => firstToFit(remarks?.[each - 1]?.texts ?? [], limit).length),
    );
  const [full, brief] = [widest(room), widest(briefRemark)];
  const remark = remarks
    ? columnGap + (room - count - full >= ampleBar + 2 * columnGap ? full : brief)
    : 0;
  const bar = room - count - remark;
  if (bar >= columnGap + shortestBar) return { bar, count, remark };
  return bar >= 0 ? { bar: 0, count, remark: room - count } : { bar: 0, count: 0, remark: room };
}

/** Each row draws what its guess left, so a good round is a funnel and counting up is a wall. */
export function historyRows(picture: Picture, width: number): Row[] {
  const { board, ordinals, remarks } = picture;
  const { rules, turns } = board;
  const columns = columnsFor(picture, width);
  return ordinals.map((ordinal) => {
    const row = [...slotRow(board, ordinal, !remarks)];
    const turn = turns[ordinal - 1];
    if (!turn) return row;
    const left = candidatesOf(boardAfter(board, ordinal));
    if (columns.bar > 0) {
      const strip = { range: rules, layers: candidateLayers(left), pointer: turn.guess };
      row.push(blank(columnGap), ...barRow(strip, columns.bar - columnGap));
    }
    if (columns.count > 0) {
      const count = turn.answer === 'correct' ? 'found' : `${countIn(left.all)} left`;
      row.push({ text: count.padStart(columns.count) });
    }
    const remark = remarks?.[ordinal - 1];
    if (remark) {
      const text = firstToFit(remark.texts, columns.remark - columnGap);
      row.push(blank(columnGap), { text, color: toneColors[remark.tone] });
    }
    return row;
  });
}
