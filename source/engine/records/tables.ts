import { percentText } from '../coach/odds.js';
import { localDate } from '../modes/calendar.js';
import { solvedText, unreadSolvedText } from '../modes/puzzles.js';
import { loggedModes } from '../modes/table.js';
import { contains, numbersIn, type Range, rangesText } from '../round/range.js';
import { highScoreText } from '../round/scoring.js';
import { counted, type Section, type Wordings } from '../round/text.js';
import { unreadText } from '../round/unread.js';
import type { GuessesNeeded, ModeStats, ModeWins, Progress, Stats } from './stats.js';

// The stats are set out here as rows, sections and bars. Each front end picks the ones that it
// shows.

type Cell = string | number | null;

/** The first column is aligned left and the others right. A row of one cell is a subheading. */
function textTable(rows: readonly (readonly Cell[])[]): string[] {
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

const modeColumns = {
  Played: (mode) => mode.played,
  // A mode that cannot be lost has no count of wins, since it is the count of rounds.
  Won: (mode) => mode.won ?? mode.played,
  Expected: (mode) => mode.expectedWins?.toFixed(1) ?? null,
  'Best guesses': (mode) => percentText(mode.bestGuesses, mode.guesses),
  Streak: (mode) => mode.streak,
  'Longest streak': (mode) => mode.bestStreak,
  // This title is clear only in plain mode's table, which is about streaks alone.
  Best: (mode) => mode.bestStreak,
} satisfies Record<string, (mode: ModeStats) => Cell>;

export type ModeColumn = keyof typeof modeColumns;

/** A row of titles, and then a row for each mode. Those played without hints come last. */
export function modeTable({ modes }: Stats, titles: readonly ModeColumn[]): string[] {
  const rowOf = (mode: ModeStats): Cell[] => [
    modeName(mode),
    ...titles.map((title) => modeColumns[title](mode)),
  ];
  const withHints = modes.filter(({ hints }) => hints).map(rowOf);
  const withoutHints = modes.filter(({ hints }) => !hints).map(rowOf);
  const subheading = withoutHints.length > 0 ? [['Without hints:']] : [];
  const rows = [...withHints, ...subheading, ...withoutHints];
  return rows.length > 0 ? textTable([['', ...titles], ...rows]) : [];
}

export function leaderboardSection(
  { leaderboard }: Stats,
  { hasAverage }: { hasAverage: boolean },
): Section {
  const rows = leaderboard.map(({ points, games, time }, index) => [
    `${index + 1}.`,
    points,
    games,
    (points / games).toFixed(1),
    localDate(new Date(time)),
  ]);
  const table = [['', 'Points', 'Games', 'Per game', 'Date'], ...rows];
  const shown = table.map((row) => (hasAverage ? row : row.toSpliced(3, 1)));
  return { heading: 'Best arcade runs', lines: rows.length > 0 ? textTable(shown) : [] };
}

export function puzzlesSection({ puzzlesSolved, puzzlesSolvedAlone: alone }: Stats): Section {
  const helped = puzzlesSolved.filter((number) => !alone.includes(number));
  const lines = [
    `Solved alone: ${alone.join(', ') || 'none'}`,
    `Solved with help: ${helped.join(', ') || 'none'}`,
  ];
  return { heading: 'Puzzles', lines: puzzlesSolved.length > 0 ? lines : [] };
}

function roundsText({ stats, isUnread }: Progress): string {
  const { played, won } = stats;
  if (isUnread.rounds) return `Rounds played: ${unreadText}`;
  return played > 0 ? `${counted(played, 'round')} played, ${won} won` : 'No rounds played yet';
}

function highScoreTexts({ stats: { highScore }, isUnread }: Progress): Wordings {
  if (isUnread.highScore) return [highScoreText('unread')];
  return [highScoreText(highScore ?? undefined), `High score ${highScore?.points ?? 0}`];
}

function puzzlesLines({ stats: { puzzlesSolved }, isUnread }: Progress): Wordings[] {
  if (isUnread.puzzles) return [[unreadSolvedText]];
  return puzzlesSolved.length > 0 ? [[solvedText(puzzlesSolved.length)]] : [];
}

/** A player who has only solved puzzles sees those first, and "No rounds played yet" after them. */
export function overviewOf(progress: Progress): Wordings[] {
  const rounds: Wordings[] = [[roundsText(progress)], highScoreTexts(progress)];
  const puzzles = puzzlesLines(progress);
  const dailies: Wordings[] = progress.isUnread.dailies ? [[`Dailies: ${unreadText}`]] : [];
  return progress.stats.played > 0
    ? [...rounds, ...puzzles, ...dailies]
    : [...puzzles, ...rounds, ...dailies];
}

export function skippedLines({ unreadableLines, newerLines }: Stats): string[] {
  return [
    ...(unreadableLines > 0 ? [`${counted(unreadableLines, 'unreadable log line')} skipped`] : []),
    ...(newerLines > 0 ? [`${counted(newerLines, 'log line')} from a newer version skipped`] : []),
  ];
}

export type Bar = {
  readonly label: string;
  readonly wins: number;
  /** The bar's length, where the longest bar's is 1. */
  readonly share: number;
};

/** Makes a bar for each count of guesses. The first and last also hold the counts beyond them. */
export function barsOf(needed: GuessesNeeded, counts: Range, isOpenEnded: boolean): Bar[] {
  const bars = numbersIn(counts).map((count) => {
    const isOpen = isOpenEnded && count === counts.max;
    const span = {
      min: count === counts.min ? 1 : count,
      max: isOpen ? Number.POSITIVE_INFINITY : count,
    };
    const inBar = needed.filter(({ guesses }) => contains(span, guesses));
    const wins = inBar.reduce((sum, each) => sum + each.wins, 0);
    return { label: isOpen ? `${count}+` : rangesText([span]), wins };
  });
  const most = Math.max(1, ...bars.map(({ wins }) => wins));
  return bars.map((bar) => ({ ...bar, share: bar.wins / most }));
}

/** Places the bars around the commonest count of guesses, with none for a count beyond the limit. */
export function barsAroundCommonest({ needed, mostAllowed }: ModeWins, mostBars: number): Bar[] {
  const bars = Math.min(mostBars, mostAllowed);
  const commonest = needed.toSorted((a, b) => b.wins - a.wins)[0]?.guesses ?? 1;
  const most = needed.at(-1)?.guesses ?? 1;
  const max = Math.max(bars, Math.min(most, commonest + 2));
  return barsOf(needed, { min: max - bars + 1, max }, most > max);
}
