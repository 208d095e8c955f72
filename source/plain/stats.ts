import { localDate } from '../engine/modes/calendar.js';
import type { Progress, Stats } from '../engine/records/stats.js';
import {
  barsOf,
  leaderboardSection,
  modeTable,
  overviewOf,
  puzzlesSection,
  skippedLines,
} from '../engine/records/tables.js';
import { printable, type Section } from '../engine/round/text.js';
import { Store } from '../store/store.js';
import { say, warn } from '../terminal/output.js';

const longestBar = 24;
const mostBars = 10;

function barChart({ guessesNeeded }: Stats): string[] {
  const max = Math.min(mostBars, guessesNeeded.at(-1)?.guesses ?? 0);
  return barsOf(guessesNeeded, { min: 1, max }, max === mostBars).map(({ label, wins, share }) => {
    const bar = '■'.repeat(Math.ceil(longestBar * share));
    return `${label.padStart(3)}: ${`${bar} ${wins}`.trim()}`;
  });
}

function filesSection({ files }: Stats): Section {
  return {
    heading: 'Files',
    lines: Object.values(files).flatMap((path) => (path ? printable(path) : [])),
  };
}

export function statsSections(progress: Progress): Section[] {
  const { stats } = progress;
  return [
    {
      heading: 'Your record',
      lines: [...overviewOf(progress).map(([text]) => text), ...skippedLines(stats)],
    },
    puzzlesSection(stats),
    {
      heading: 'Results and streaks',
      lines: modeTable(stats, ['Played', 'Won', 'Streak', 'Best']),
    },
    {
      heading: 'Wins, and what perfect play expects',
      lines: modeTable(stats, ['Won', 'Expected', 'Best guesses']),
    },
    { heading: 'Guesses needed to win', lines: barChart(stats) },
    leaderboardSection(stats, { hasAverage: false }),
    filesSection(stats),
  ].filter(({ lines }) => lines.length > 0);
}

export function saySections(sections: readonly Section[]): void {
  const texts = sections.map(({ heading, lines }) => [heading, ...lines].join('\n'));
  say(texts.join('\n\n'));
}

/** JSON escapes only the first 32 control characters, and a path may hold any of the others. */
function escapeControls(json: string): string {
  const escaped = (control: string): string =>
    `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json.replace(/[\x7f-\x9f]/g, escaped);
}

export function printStats(isJson: boolean): void {
  const store = new Store();
  const progress = store.readProgress(localDate(new Date()));
  warn(...store.notices.take().map(({ line }) => line));
  if (Object.values(progress.isUnread).includes(true)) process.exitCode = 1;
  // JSON is written directly, so that it skips the ASCII substitution.
  if (isJson) process.stdout.write(`${escapeControls(JSON.stringify(progress.stats, null, 2))}\n`);
  else saySections(statsSections(progress));
}
