import { percentText } from '../coach/odds.js';
import { localDate } from '../modes/calendar.js';
import { solvedText } from '../modes/solved-puzzles.js';
import { loggedModes } from '../modes/table.js';
import { highScoreText } from '../round/scoring.js';
import type { Section } from '../round/text.js';
import { counted, printable } from '../round/text.js';
import type { Stats } from './stats.js';
import type { ModeStats } from './tallies.js';

export type Cell = string | number | null;

/** The first column is set left and the others right. A row of one cell is a subheading. */
export function textTable(rows: readonly (readonly Cell[])[]): string[] {
  const texts = rows.map((row) => row.map((cell) => String(cell ?? '')));
  const widthOf = (column: number): number =>
    Math.max(...texts.filter((row) => row.length > 1).map((row) => row[column]?.length ?? 0));
  return texts.map(([first = '', ...rest]) =>
    [first.padEnd(widthOf(0)), ...rest.map((text, index) => text.padStart(widthOf(index + 1)))]
      .join('  ')
      .trimEnd(),
  );
}

export function modeName({ mode, level }: ModeStats): string {
  return loggedModes.find(({ id }) => id === mode)?.title(level) ?? mode;
}

function modeTable(stats: Stats, titles: string[], cells: (mode: ModeStats) => Cell[]): string[] {
  const firstWithoutHints = stats.modes.find(({ hints }) => !hints);
  const rows = stats.modes.flatMap((mode) => [
    ...(mode === firstWithoutHints ? [['Without hints:']] : []),
    [modeName(mode), ...cells(mode)],
  ]);
  return stats.played > 0 ? textTable([['', ...titles], ...rows]) : [];
}

const longestBar = 24;
const mostBars = 10;

function barChart({ guessesNeeded }: Stats): string[] {
  const bars = Array<number>(Math.min(mostBars, guessesNeeded.at(-1)?.guesses ?? 0)).fill(0);
  for (const { guesses, wins } of guessesNeeded) {
    const index = Math.min(guesses, mostBars) - 1;
    bars[index] = (bars[index] ?? 0) + wins;
  }
  return bars.map((wins, index) => {
    const label = index + 1 === mostBars ? `${mostBars}+` : String(index + 1);
    const bar = '■'.repeat(Math.ceil((longestBar * wins) / Math.max(...bars)));
    return `${label.padStart(3)}: ${`${bar} ${wins}`.trim()}`;
  });
}

function leaderboard(stats: Stats): string[] {
  const rows = stats.leaderboard.map(({ points, games, time }, index) => [
    `${index + 1}.`,
    points,
    games,
    localDate(new Date(time)),
  ]);
  return rows.length > 0 ? textTable([['', 'Points', 'Games', 'Date'], ...rows]) : [];
}

export function playedText({ played, won }: Stats): string {
  return played > 0 ? `${counted(played, 'round')} played, ${won} won` : 'No rounds played yet';
}

export function skippedLines({ unreadableLines, newerLines }: Stats): string[] {
  return [
    ...(unreadableLines > 0 ? [`${counted(unreadableLines, 'unreadable log line')} skipped`] : []),
    ...(newerLines > 0 ? [`${counted(newerLines, 'log line')} from a newer version skipped`] : []),
  ];
}

export function filesSection({ files }: Stats): Section {
  return {
    heading: 'Files',
    lines: Object.values(files).flatMap((path) => (path ? printable(path) : [])),
  };
}

function overview(stats: Stats): string[] {
  const solved = stats.puzzlesSolved.length;
  return [
    playedText(stats),
    highScoreText(stats.highScore ?? undefined),
    ...(solved > 0 ? [solvedText(solved)] : []),
    ...skippedLines(stats),
  ];
}

export function statsSections(stats: Stats): Section[] {
  const results = modeTable(stats, ['Played', 'Won', 'Streak', 'Best'], (mode) => [
    mode.played,
    mode.won,
    mode.streak,
    mode.bestStreak,
  ]);
  const skill = modeTable(stats, ['Won', 'Expected', 'Best guesses'], (mode) => [
    mode.won,
    mode.expectedWins?.toFixed(1) ?? null,
    percentText(mode.bestGuesses, mode.guesses),
  ]);
  return [
    { heading: 'Your record', lines: overview(stats) },
    { heading: 'Results and streaks', lines: results },
    { heading: 'Wins, and what perfect play expects', lines: skill },
    { heading: 'Guesses needed to win', lines: barChart(stats) },
    { heading: 'Best arcade runs', lines: leaderboard(stats) },
    filesSection(stats),
  ].filter(({ lines }) => lines.length > 0);
}
