import { percentText } from '../../engine/coach/odds.js';
import { type Cell, modeName, textTable } from '../../engine/records/stats-text.js';
import type { ModeStats } from '../../engine/records/tallies.js';
import type { Size } from '../../terminal/painter.js';
import { firstShown } from '../layout/page-layout.js';
import { heading, muted, type Row } from './row.js';

type Column = { readonly title: string; readonly cell: (mode: ModeStats) => Cell };

const played: Column = { title: 'Played', cell: (mode) => mode.played };
const won: Column = { title: 'Won', cell: (mode) => mode.won };
const expected: Column = {
  title: 'Expected',
  cell: (mode) => mode.expectedWins?.toFixed(1) ?? null,
};
const streak: Column = { title: 'Streak', cell: (mode) => mode.streak };
const longest: Column = { title: 'Longest', cell: (mode) => mode.bestStreak };
const best: Column = {
  title: 'Best guesses',
  cell: (mode) => percentText(mode.bestGuesses, mode.guesses),
};

/** The fullest first. */
const columnSets = [
  [played, won, expected, streak, longest, best],
  [played, won, expected, streak, best],
  [played, won, expected, best],
  [played, won, best],
  [played, best],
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
  const tables = columnSets.map((set) =>
    textTable([
      ['', ...set.map(({ title }) => title)],
      ...all.map((mode, index) => [
        `${index === charted ? '›' : ' '} ${fullModeName(mode)}`,
        ...set.map(({ cell }) => cell(mode)),
      ]),
    ]),
  );
  const fits = (lines: string[]): boolean => lines.every(({ length }) => length <= columns);
  const [titles = '', ...lines] = tables.find(fits) ?? tables.at(-1) ?? [];
  const shown = Math.min(lines.length, rows - 1);
  const top = firstShown(charted, shown, lines.length);
  const count = shown < lines.length ? `${shown} of ${lines.length}` : '';
  return [
    [muted(count + titles.slice(count.length))],
    ...lines
      .map((text, index): Row => [index === charted ? heading(text) : { text }])
      .slice(top, top + shown),
  ];
}
