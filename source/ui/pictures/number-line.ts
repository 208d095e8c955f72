import type { Board } from '../../engine/round/board.js';
import { overlap, type Range, sizeOf } from '../../engine/round/range.js';
import { candidatesOf } from '../../engine/round/solver.js';
import type { Caption } from '../../engine/round/twists/variant.js';
import { barLooks, barRow, candidateLayers, cellsOf, type Strip } from './bar.js';
import { captionRows } from './captions.js';
import { numeralsRow } from './numerals.js';
import { blank, centred, muted, type Row } from './row.js';

export type NumberLine = {
  readonly board: Board;
  readonly captions?: readonly Caption[];
  /** The number being typed or asked about. */
  readonly pointer?: number;
  /** The guesses that the coach recommends. */
  readonly advised?: readonly Range[];
};

export const tallestNumberLine = 4;

/** A smaller zoom would be no easier to read. */
const leastZoom = 1.5;

function labelled(strip: Strip, width: number, labelWidth: number): Row {
  const { min, max } = strip.range;
  return [
    { text: `${String(min).padStart(labelWidth)} ` },
    ...barRow(strip, width - 2 * (labelWidth + 1)),
    { text: ` ${max}` },
  ];
}

/** Ties the cells of the whole range's bar to the ends of the zoomed one under it. */
function connector(cells: Range, length: number, indent: number): Row {
  const glyphAt = (cell: number): string => {
    const isEnd = cell === 0 || cell === length - 1;
    if (cell < cells.min) return isEnd ? '╭' : '─';
    if (cell > cells.max) return isEnd ? '╮' : '─';
    if (cells.min === cells.max && isEnd) return cell === 0 ? '├' : '┤';
    if (cells.min === cells.max) return '┴';
    if (isEnd) return '│';
    if (cell === cells.min) return '╯';
    return cell === cells.max ? '╰' : ' ';
  };
  return [blank(indent), muted(Array.from({ length }, (_, cell) => glyphAt(cell)).join(''))];
}

/** From the lowest of the runs to the highest. Empty if there are none. */
function spanOf(runs: readonly Range[]): Range {
  return { min: runs[0]?.min ?? 1, max: runs.at(-1)?.max ?? 0 };
}

/** What is still possible, in as many of the rows as it needs. It zooms as the range shrinks. */
export function numberLineRows(
  { board, captions = [], pointer, advised = [] }: NumberLine,
  width: number,
  rows: number,
): Row[] {
  const { rules } = board;
  const left = candidatesOf(board);
  const possible = rules.hints ? spanOf(left.all) : rules;
  const layers = candidateLayers(left);
  const best = { runs: advised.map((run) => overlap(run, possible)), look: barLooks.best };
  const whole: Strip = { range: rules, layers: [...layers, best], pointer };
  const labelWidth = String(rules.max).length;
  const factor = sizeOf(rules) / sizeOf(possible);
  const everyNumeral = numeralsRow(whole, width);
  const room = { width, rows: rows - 1 };
  if (everyNumeral || factor < leastZoom || sizeOf(possible) === 0) {
    const line = everyNumeral ? centred(everyNumeral, width) : labelled(whole, width, labelWidth);
    return [line, ...captionRows(captions, { ...room, hasNumerals: Boolean(everyNumeral) })];
  }

  const zoom = `×${Math.round(factor)}`;
  const strip = { ...whole, range: possible };
  const zoomed = (columns: number): Row => {
    const numerals = numeralsRow(strip, columns);
    return numerals ? centred(numerals, columns) : labelled(strip, columns, labelWidth);
  };
  if (rows === 1) return [[...zoomed(width - zoom.length - 1), muted(` ${zoom}`)]];
  const length = width - 2 * (labelWidth + 1);
  const overview = [
    labelled({ ...whole, layers }, width, labelWidth),
    connector(cellsOf(possible, rules, length), length, labelWidth + 1),
  ];
  const under = captionRows(captions, {
    ...room,
    hasNumerals: Boolean(numeralsRow(strip, width)),
  });
  return [...overview.slice(0, rows - 1 - under.length), zoomed(width), ...under];
}
