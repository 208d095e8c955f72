import { barsAroundCommonest } from '../../engine/records/chart.js';
import type { Progress } from '../../engine/records/stats.js';
import {
  leaderboardSection,
  overviewOf,
  runColumns,
  skippedLines,
} from '../../engine/records/tables.js';
import { trendText } from '../../engine/records/trend.js';
import type { Section } from '../../engine/round/text.js';
import type { Size } from '../../terminal/painter.js';
import { SpareRows } from '../layout/page-layout.js';
import { colors } from '../theme.js';
import { calendarRows, calendarWidth } from './calendar.js';
import { fullModeName, modeTableRows } from './mode-table.js';
import {
  blankRows,
  firstToFit,
  heading,
  muted,
  type Row,
  sectionRows,
  sideBySide,
  wrapped,
} from './row.js';

const barCount = 6;
const narrowestChart = 30;
const widestChart = 60;
const columnGap = 3;

function chartRows({ stats, dashboard }: Progress, charted: number, width: number): Row[] {
  const mode = stats.modes[charted];
  if (!mode) return [];
  const bars = barsAroundCommonest(dashboard.guessesNeededByMode[charted] ?? [], barCount);
  const labelWidth = Math.max(...bars.map(({ label }) => label.length));
  const most = Math.max(1, ...bars.map(({ wins }) => wins));
  const longest = width - labelWidth - String(most).length - 3;
  const name = fullModeName(mode);
  return [
    [heading(firstToFit([`Guesses to win: ${name}`, name], width))],
    ...bars.map(({ label, wins, share }) => [
      muted(`${label.padStart(labelWidth)} │`),
      { text: '■'.repeat(Math.ceil(longest * share)), color: colors.accent },
      { text: wins > 0 ? ` ${wins}` : '' },
    ]),
  ];
}

function chartAndCalendar(progress: Progress, charted: number, width: number): Row[] {
  const calendar = calendarRows(progress);
  const chartWidth = Math.min(widestChart, width - calendarWidth - columnGap);
  if (progress.stats.played === 0) return calendar;
  if (chartWidth < narrowestChart) return [...chartRows(progress, charted, width), [], ...calendar];
  return sideBySide(chartRows(progress, charted, chartWidth), calendar, chartWidth + columnGap);
}

function overviewRows({ stats, dashboard }: Progress, width: number): Row[] {
  const facts = overviewOf(stats).map((texts) => texts.at(-1) ?? '');
  const [first = '', ...rest] = facts;
  const layouts = [[facts.join(' · ')], [first, rest.join(' · ')]];
  const lines = layouts.find((each) => each.every(({ length }) => length <= width)) ?? facts;
  return [
    ...lines.map((text) => [{ text, isBold: true }]),
    ...(stats.played > 0 ? wrapped({ text: trendText(dashboard.recent) }, width) : []),
  ];
}

function laterSections({ stats }: Progress): Section[] {
  const notes = [
    'Expected is the number of wins that perfect play would average. Best guesses is the share of your guesses that were as quick as any.',
    'The trend leaves out rounds with the coach or without hints.',
    ...skippedLines(stats),
  ];
  return [
    leaderboardSection(stats, Object.values(runColumns)),
    { heading: 'Notes', lines: stats.played > 0 ? notes : skippedLines(stats) },
  ].filter(({ lines }) => lines.length > 0);
}

/** With fewer rows than this, the table would be too short to compare modes in. */
const fewestTableRows = 4;

/** How the player is doing comes first, on one page if the page can hold it. */
export function dashboardRows(progress: Progress, charted: number, page: Size): Row[] {
  const { columns } = page;
  const all = progress.stats.modes;
  const overview = overviewRows(progress, columns);
  const pictures = chartAndCalendar(progress, charted, columns);
  const room = page.rows - overview.length - pictures.length;
  const rows = room >= fewestTableRows ? room : all.length + 1;
  const table = all.length > 0 ? modeTableRows(all, charted, { columns, rows }) : [];
  const spare = new SpareRows(room >= fewestTableRows ? room - table.length : 2);
  const [under, over] = [spare.takeUpTo(1), spare.takeUpTo(table.length > 0 ? 1 : 0)];
  const later = sectionRows(laterSections(progress), columns);
  return [
    ...overview,
    ...blankRows(over),
    ...table,
    ...blankRows(under),
    ...pictures,
    ...(later.length > 0 ? [[], ...later] : []),
  ];
}
