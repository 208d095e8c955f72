import chalk from 'chalk';
import type { Board } from '../../engine/round/board.js';
import { contains, numbersIn, overlap, type Range, sizeOf } from '../../engine/round/range.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { type Look, paint } from '../theme.js';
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
const { ruledOut } = barLooks;

/** The marks around neighbouring numerals, which tell their look without colour. */
function bracketsOf(look: Look): string {
  if (look === barLooks.doubtful) return '()';
  return look === barLooks.best ? '[]' : '';
}

/** Brackets stand in the gap between two numerals, so that they never push one aside. */
function gapBetween(before: Look, after: Look, width: number): string {
  const [closing = '', opening = ''] =
    before === after ? [] : [bracketsOf(before)[1], bracketsOf(after)[0]];
  const spaces = ' '.repeat(width - closing.length - opening.length);
  return paint(closing, before.color) + spaces + paint(opening, after.color);
}

/** Draws the numbers, with a dot for each that is out. It gives undefined if they do not fit. */
function numeralsLine({ range, layers, pointer }: Strip, width: number): Picture | undefined {
  if (sizeOf(range) > mostNumerals) return undefined;
  const lengthTo = (max: number, gap: number): number =>
    numbersIn({ ...range, max }).join(' '.repeat(gap)).length;
  const gap = [3, 2, 1].find((each) => lengthTo(range.max, each) + '()'.length <= width);
  if (!gap) return undefined;
  const margin = Math.floor((width - lengthTo(range.max, gap)) / 2);
  const lookOf = (value: number): Look =>
    layers.findLast(({ ranges }) => ranges.some((part) => contains(part, value)))?.look ?? ruledOut;
  const numerals = numbersIn(range).map((value) => {
    const look = lookOf(value);
    const text = look === ruledOut ? '·'.padStart(String(value).length) : chalk.bold(value);
    const { color } = value === pointer ? barLooks.pointer : look;
    return paint(text, color) + gapBetween(look, lookOf(value + 1), value < range.max ? gap : 1);
  });
  return {
    text: gapBetween(ruledOut, lookOf(range.min), margin) + numerals.join(''),
    hasNumerals: true,
    columnOf: (value) => margin + lengthTo(value, gap),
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

/** Draws what is still possible. It gives undefined if nothing is. */
export function numberLinePicture(
  board: Board,
  { pointer, advised = [] }: Marks,
  width: number,
): Picture | undefined {
  const left = candidatesOf(board);
  if (left.all.length === 0) return undefined;
  const range = spanOf(board);
  const best = { ranges: advised.map((part) => overlap(part, range)), look: barLooks.best };
  const strip = { range, layers: [...candidateLayers(left), best], pointer };
  // In a small range each number keeps its place. A larger one zooms, to show the two ends.
  const whole = { ...strip, range: board.rules };
  return numeralsLine(whole, width) ?? numeralsLine(strip, width) ?? barLine(strip, width);
}
