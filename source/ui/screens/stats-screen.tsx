import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { ModeStats, Progress, Stats } from '../../engine/records/stats.js';
import {
  barsAroundCommonest,
  leaderboardSection,
  type ModeColumn,
  modeName,
  modeTable,
  overviewOf,
  puzzlesSection,
  skippedLines,
} from '../../engine/records/tables.js';
import { trendText } from '../../engine/records/trend.js';
import type { Section } from '../../engine/round/text.js';
import { Prose } from '../components/prose.js';
import { Heading, ScrollingPage, TextSection } from '../components/scrolling-page.js';
import { calendarPicture, calendarWidth } from '../pictures/calendar.js';
import { chartPicture } from '../pictures/chart.js';
import { colors } from '../theme.js';
import { usePlan } from '../use-plan.js';

type Props = { readonly progress: Progress };

/** `charted` is the index of the mode that the chart shows. */
type ModeProps = Props & { readonly charted: number };

const mostBars = 6;
const columnGap = 3;

/** A chart's longest heading needs this many columns. */
const narrowestChart = 39;

/** The columns for a chart that shares its rows with the calendar, if it has enough. */
function widthBesideCalendar(textWidth: number): number | undefined {
  const width = textWidth - calendarWidth - columnGap;
  return width >= narrowestChart ? width : undefined;
}

function fullModeName(mode: ModeStats): string {
  return modeName(mode) + (mode.hints ? '' : ', no hints');
}

function Overview({ progress }: Props): ReactElement {
  const { stats, recent, isUnread } = progress;
  return (
    <>
      <Box flexWrap="wrap" columnGap={columnGap}>
        {overviewOf(progress).map((texts) => (
          <Text key={texts[0]} bold>
            {texts.at(-1)}
          </Text>
        ))}
      </Box>
      {skippedLines(stats).map((line) => (
        <Prose key={line} color={colors.warning}>
          {line}
        </Prose>
      ))}
      {stats.played > 0 && !isUnread.rounds && <Prose>{trendText(recent)}</Prose>}
    </>
  );
}

function Chart({ progress, charted }: ModeProps): ReactElement | undefined {
  const { textWidth } = usePlan();
  const mode = progress.stats.modes[charted];
  const wins = progress.winsByMode[charted];
  const chartWidth = widthBesideCalendar(textWidth) ?? textWidth;
  if (!mode || !wins) return undefined;
  const bars = barsAroundCommonest(wins, mostBars);
  const name = progress.stats.modes.length > 1 ? `← ${fullModeName(mode)} →` : fullModeName(mode);
  return (
    <Box width={chartWidth} flexDirection="column">
      <Heading>{`Guesses to win: ${name}`}</Heading>
      <Text>{chartPicture(bars, chartWidth)}</Text>
    </Box>
  );
}

function Calendar({ progress }: Props): ReactElement {
  return (
    <Box flexDirection="column">
      <Box columnGap={2}>
        <Heading>Dailies</Heading>
        <Text>streak {progress.streak}</Text>
      </Box>
      <Text>{calendarPicture(progress)}</Text>
    </Box>
  );
}

const resultColumns: readonly ModeColumn[] = ['Played', 'Won', 'Expected', 'Best guesses'];
const streakColumns: readonly ModeColumn[] = ['Streak', 'Longest streak'];

/** The columns of each table. The page takes the first of these layouts that fits. */
const layouts: readonly (readonly (readonly ModeColumn[])[])[] = [
  [[...resultColumns, ...streakColumns]],
  [resultColumns, streakColumns],
  [['Played', 'Won', 'Best guesses'], streakColumns],
  [['Played', 'Won'], streakColumns],
];

const columnNotes: Partial<Record<ModeColumn, string>> = {
  Expected: 'how many of those rounds perfect play wins, on average.',
  'Best guesses': 'how often your guess was one that the coach would give.',
  Streak: 'your wins in a row, up to now.',
};

const trendNote = 'The trend leaves out rounds with the coach or without hints.';

function Table({ lines: [titles, ...rows] }: { readonly lines: readonly string[] }): ReactElement {
  return (
    <Box marginBottom={1} flexDirection="column">
      <Text color={colors.muted}>{titles}</Text>
      <Text>{rows.join('\n')}</Text>
    </Box>
  );
}

/** The tables, and what the columns that fit the page mean. */
function ModeTables({ progress: { stats } }: Props): ReactElement {
  const { textWidth } = usePlan();
  const fits = (columns: readonly ModeColumn[]): boolean =>
    modeTable(stats, columns).every(({ length }) => length <= textWidth);
  const tables = layouts.find((layout) => layout.every(fits)) ?? [];
  const notes = tables
    .flat()
    .flatMap((title) => (columnNotes[title] ? `${title}: ${columnNotes[title]}` : []));
  return (
    <>
      {tables.map((columns) => (
        <Table key={columns[0]} lines={modeTable(stats, columns)} />
      ))}
      <Prose color={colors.muted}>{[...notes, trendNote].join('\n')}</Prose>
    </>
  );
}

function textSections(stats: Stats): Section[] {
  return [puzzlesSection(stats), leaderboardSection(stats, { hasAverage: true })].filter(
    ({ lines }) => lines.length > 0,
  );
}

function mostPlayed(modes: readonly ModeStats[]): number {
  const counts = modes.map(({ played }) => played);
  return counts.indexOf(Math.max(...counts));
}

export function StatsScreen({ progress }: Props): ReactElement {
  const isSideBySide = widthBesideCalendar(usePlan().textWidth) !== undefined;
  const { modes } = progress.stats;
  const [charted, setCharted] = useState(mostPlayed(modes));
  const turn = (by: number): void => setCharted((charted + by + modes.length) % modes.length);
  const calendar = !progress.isUnread.dailies && <Calendar progress={progress} />;
  const chart = { section: 1, help: '←→ mode', onTurn: turn };

  return (
    <ScrollingPage title="Stats" turnable={modes.length > 1 ? chart : undefined}>
      <Overview progress={progress} />
      {modes.length > 0 && (
        <Box columnGap={columnGap}>
          <Chart progress={progress} charted={charted} />
          {isSideBySide && calendar}
        </Box>
      )}
      {modes.length > 0 && <ModeTables progress={progress} />}
      {(!isSideBySide || modes.length === 0) && calendar}
      {textSections(progress.stats).map((section) => (
        <TextSection key={section.heading} {...section} />
      ))}
    </ScrollingPage>
  );
}
