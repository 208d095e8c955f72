import chalk from 'chalk';
import type { Board } from '../../engine/round/board.js';
import { contains, numbersIn, overlap, type Range, sizeOf } from '../../engine/round/range.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { colors, type Look, paint } from '../theme.js';
import { barLooks, barPicture, candidateLayers, cellOf, type Strip, spanOf } from './bar.js';

export type Marks = {
  /** The number being typed or asked about. */
  readonly pointer?: number;
  /** The guesses that the coach recommends. */
  readonly advised?: readonly Range[];
};

type Picture = {
  readonly text: string;
  /** The line shows the numbers themselves, in place of a bar. */
  readonly hasNumerals: boolean;
  readonly columnOf: (value: number) => number;
};

const mostNumerals = 20;

/** The marks around a run of numerals, which tell its look without colour. */
function bracketsOf(look: Look | undefined): string {
  if (look === barLooks.doubtful) return '()';
  return look === barLooks.best ? '[]' : '';
}

/** Draws the numbers, with a dot for each that is out. It gives undefined if they do not fit. */
function numeralsLine({ range, layers, pointer }: Strip, width: number): Picture | undefined {
  if (sizeOf(range) > mostNumerals) return undefined;
  const lookOf = (value: number): Look | undefined =>
    layers.findLast(({ runs }) => runs.some((run) => contains(run, value)))?.look;
  const numerals = numbersIn(range).map((value) => {
    const [before, look, after] = [value - 1, value, value + 1].map(lookOf);
    const [opening = '', closing = ''] = bracketsOf(look);
    const numeral = look ? String(value) : '·'.padStart(String(value).length);
    const text = (look === before ? '' : opening) + numeral + (look === after ? '' : closing);
    const color = value === pointer ? barLooks.pointer.color : (look?.color ?? colors.muted);
    return { text, painted: paint(look ? chalk.bold(text) : text, color) };
  });
  const texts = numerals.map(({ text }) => text);
  const gap = ['   ', '  ', ' '].find((each) => texts.join(each).length <= width);
  if (!gap) return undefined;
  const margin = ' '.repeat((width - texts.join(gap).length) / 2);
  return {
    text: margin + numerals.map(({ painted }) => painted).join(gap),
    hasNumerals: true,
    columnOf: (value) => margin.length + texts.slice(0, value - range.min + 1).join(gap).length,
  };
}

function barLine(strip: Strip, width: number): Picture {
  const [start, end] = [`${strip.range.min} `, ` ${strip.range.max}`];
  const length = width - start.length - end.length;
  return {
    text: start + barPicture(strip, length) + end,
    hasNumerals: false,
    columnOf: (value) => start.length + cellOf(value, strip.range, length),
  };
}

/** Draws from the lowest possible number to the highest. It gives undefined if there is none. */
export function numberLinePicture(
  board: Board,
  { pointer, advised = [] }: Marks,
  width: number,
): Picture | undefined {
  const left = candidatesOf(board);
  if (left.all.length === 0) return undefined;
  const range = spanOf(board);
  const best = { runs: advised.map((run) => overlap(run, range)), look: barLooks.best };
  const strip = { range, layers: [...candidateLayers(left), best], pointer };
  return numeralsLine(strip, width) ?? barLine(strip, width);
}
