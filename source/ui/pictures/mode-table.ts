import { modeColumns, modeName, tableRows, textTable } from '../../engine/records/tables.js';
import type { ModeStats } from '../../engine/records/tallies.js';
import type { Size } from '../../terminal/painter.js';
import { firstShown } from '../layout/page-layout.js';
import { accented, muted, type Row } from './row.js';

const { played, won, expected, bestGuesses, streak, bestStreak } = modeColumns;

/** The fullest first. */
const columnSets = [
  [played, won, expected, bestGuesses, streak, bestStreak],
  [played, won, expected, bestGuesses, streak],
  [played, won, expected, bestGuesses],
  [played, won, bestGuesses],
  [played, bestGuesses],
];

export function fullModeName(mode: ModeStats): string {
  return modeName(mode) + (mode.hints ? '' : ', no hints');
}

/** If not every mode fits, it shows those around the charted one. */
export function modeTableRows(
  all: readonly ModeStats[],
  charted: number,
  { columns, rows }: Size,
): Row[] {
  const nameOf = (mode: ModeStats, index: number): string =>
    `${index === charted ? '›' : ' '} ${fullModeName(mode)}`;
  const tables = columnSets.map((set) => textTable(tableRows(all, nameOf, set)));
  const fits = (lines: string[]): boolean => lines.every(({ length }) => length <= columns);
  const [titles = '', ...lines] = tables.find(fits) ?? tables.at(-1) ?? [];
  const shown = Math.min(lines.length, rows - 1);
  const top = firstShown(charted, shown, lines.length);
  const count = shown < lines.length ? `${shown} of ${lines.length}` : '';
  return [
    [muted(count + titles.slice(count.length))],
    ...lines
      .map((text, index): Row => [index === charted ? accented(text) : { text }])
      .slice(top, top + shown),
  ];
}
