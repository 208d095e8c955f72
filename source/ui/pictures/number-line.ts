import type { Board } from '../../engine/round/board.js';
import type { Range } from '../../engine/round/range.js';
import { contains, numbersIn, overlap, sizeOf } from '../../engine/round/range.js';
import { candidatesOf } from '../../engine/round/solver.js';
import type { Look } from '../theme.js';
import { colors } from '../theme.js';
import type { Strip } from './bar.js';
import { barLooks, barRow, candidateLayers, cellOf } from './bar.js';
import type { Row, Span } from './row.js';
import { blank, spaced, widthOf } from './row.js';

type Marks = {
  /** The number being typed or asked about. */
  readonly pointer?: number;
  /** The guesses that the coach recommends. */
  readonly advised?: readonly Range[];
};

export type NumberLine = {
  readonly row: Row;
  /** It shows the numbers themselves, and no bar. */
  readonly hasNumerals: boolean;
  readonly columnOf: (value: number) => number;
};

const mostNumerals = 20;

/** The marks around a run of numerals, which tell its look without colour. */
function bracketsOf(look: Look | undefined): string {
  if (look === barLooks.doubtful) return '()';
  return look === barLooks.best ? '[]' : '';
}

/** The numbers themselves, with a dot for each that is out. Undefined if they do not all fit. */
function numeralsLine({ range, layers, pointer }: Strip, width: number): NumberLine | undefined {
  if (sizeOf(range) > mostNumerals) return undefined;
  const lookOf = (value: number): Look | undefined =>
    layers.findLast(({ runs }) => runs.some((run) => contains(run, value)))?.look;
  const numerals = numbersIn(range).map((value): Span => {
    const [before, look, after] = [value - 1, value, value + 1].map(lookOf);
    const [opening = '', closing = ''] = bracketsOf(look);
    const numeral = look ? String(value) : '·'.padStart(String(value).length);
    return {
      text: (look === before ? '' : opening) + numeral + (look === after ? '' : closing),
      color: value === pointer ? barLooks.pointer.color : (look?.color ?? colors.muted),
      isBold: Boolean(look),
    };
  });
  const row = [3, 2, 1].map((gap) => spaced(numerals, gap)).find((each) => widthOf(each) <= width);
  if (!row) return undefined;
  const margin = Math.floor((width - widthOf(row)) / 2);
  const columnOf = (value: number): number =>
    margin + widthOf(row.slice(0, 2 * Math.max(0, value - range.min)));
  return { row: [blank(margin), ...row], hasNumerals: true, columnOf };
}

function barLine(strip: Strip, width: number): NumberLine {
  const [start, end] = [{ text: `${strip.range.min} ` }, { text: ` ${strip.range.max}` }];
  const length = width - widthOf([start, end]);
  const columnOf = (value: number): number =>
    start.text.length + cellOf(value, strip.range, length);
  return { row: [start, ...barRow(strip, length), end], hasNumerals: false, columnOf };
}

/** From the lowest number that is still possible to the highest. Undefined if there is none. */
export function numberLine(
  board: Board,
  { pointer, advised = [] }: Marks,
  width: number,
): NumberLine | undefined {
  const left = candidatesOf(board);
  const [first, last] = [left.all[0], left.all.at(-1)];
  if (!first || !last) return undefined;
  const range = board.rules.hints ? { min: first.min, max: last.max } : board.rules;
  const best = { runs: advised.map((run) => overlap(run, range)), look: barLooks.best };
  const strip = { range, layers: [...candidateLayers(left), best], pointer };
  return numeralsLine(strip, width) ?? barLine(strip, width);
}
