import type { Board } from '../../engine/round/board.js';
import { counted } from '../../engine/round/messages.js';
import {
  numbersLeft,
  type Position,
  positionOf,
  possibleRuns,
} from '../../engine/round/position.js';
import { type Range, sizeOf } from '../../engine/round/range.js';
import { barLooks, barRow, cellsOf, type Layer, type Strip } from './bar.js';
import { numeralsRow } from './numerals.js';
import { blank, centred, firstToFit, heading, muted, type Row } from './row.js';

export type NumberLine = {
  readonly board: Board;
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

function caption(position: Position, zoom: string, width: number): Row {
  const { rules, possible } = position;
  const count = numbersLeft(position);
  const ends = count === 1 ? `${possible.min}` : `${possible.min} to ${possible.max}`;
  const left = `${counted(count, 'number')} left`;
  const texts = rules.hints && count > 0 ? [`${left}: ${ends}`, left, `${count} left`] : [left];
  const tail = zoom && `  zoom ${zoom}`;
  return centred([heading(firstToFit(texts, width - tail.length)), muted(tail)], width);
}

/** What is still possible, in as many of the rows as it needs. It zooms as the range shrinks. */
export function numberLineRows(
  { board, pointer, advised = [] }: NumberLine,
  width: number,
  rows: number,
): Row[] {
  const { rules } = board;
  const position = positionOf(board);
  const { possible } = position;
  const left: Layer = { runs: possibleRuns(position), look: barLooks.possible };
  const whole: Strip = {
    range: rules,
    layers: [left, { runs: advised, look: barLooks.best }],
    pointer,
  };
  const labelWidth = String(rules.max).length;
  const factor = sizeOf(rules) / sizeOf(possible);
  const everyNumeral = numeralsRow(whole, width);
  if (everyNumeral || factor < leastZoom || sizeOf(possible) === 0) {
    const line = everyNumeral ? centred(everyNumeral, width) : labelled(whole, width, labelWidth);
    return [line, caption(position, '', width)].slice(0, rows);
  }

  const zoom = `×${Math.round(factor)}`;
  const zoomed = (room: number): Row => {
    const strip = { ...whole, range: possible };
    const numerals = numeralsRow(strip, room);
    return numerals ? centred(numerals, room) : labelled(strip, room, labelWidth);
  };
  if (rows === 1) return [[...zoomed(width - zoom.length - 1), muted(` ${zoom}`)]];
  const length = width - 2 * (labelWidth + 1);
  const overview = [
    labelled({ ...whole, layers: [left] }, width, labelWidth),
    connector(cellsOf(possible, rules, length), length, labelWidth + 1),
  ];
  return [
    ...overview.slice(0, Math.max(0, rows - 2)),
    zoomed(width),
    caption(position, zoom, width),
  ].slice(0, rows);
}
