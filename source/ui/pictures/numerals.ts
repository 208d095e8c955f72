import { contains, numbersIn, sizeOf } from '../../engine/round/range.js';
import { colors, type Look } from '../theme.js';
import { barLooks, type Strip } from './bar.js';
import { blank, type Row, widthOf } from './row.js';

const mostNumerals = 40;

/** The marks around a run of numerals, which tell its look without colour. */
function bracketsOf(look: Look | undefined): string {
  if (look === barLooks.doubtful) return '()';
  return look === barLooks.best ? '[]' : '';
}

/** The numbers themselves, with a dot for each that is out. Undefined if they do not all fit. */
export function numeralsRow({ range, layers, pointer }: Strip, width: number): Row | undefined {
  if (sizeOf(range) > mostNumerals) return undefined;
  const lookOf = (value: number): Look | undefined =>
    contains(range, value)
      ? layers.findLast(({ runs }) => runs.some((run) => contains(run, value)))?.look
      : undefined;

  const draw = (spacing: number): Row =>
    numbersIn(range).flatMap((value) => {
      const [before, look, after] = [value - 1, value, value + 1].map(lookOf);
      const [opening = '', closing = ''] = bracketsOf(look);
      const numeral = look ? String(value) : '·'.padStart(String(value).length);
      const color = value === pointer ? barLooks.pointer.color : (look?.color ?? colors.muted);
      const text = (look === before ? '' : opening) + numeral + (look === after ? '' : closing);
      return [blank(value === range.min ? 0 : spacing), { text, color, isBold: Boolean(look) }];
    });
  return [3, 2, 1].map(draw).find((row) => widthOf(row) <= width);
}
