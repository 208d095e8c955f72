import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { ModeStats, Progress, Stats } from '../../engine/records/stats.js';
import {
  barsAroundCommonest,
  leaderboardSection,
  type ModeColumn,
  modeName,
  modeRows,
  overviewOf,
  puzzlesSection,
  skippedLines,
  textTable,
} from '../../engine/records/tables.js';
import { trendText } from '../../engine/records/trend.js';
import type { Section } from '../../engine/round/text.js';
import { Prose } from '../components/prose.js';
import { Heading, ScrollingPage, TextSection } from '../components/scrolling-page.js';
import type { Binding } from '../input/bindings.js';
import { calendarPicture, calendarWidth } from '../pictures/calendar.js';
import { chartPicture } from '../pictures/chart.js';
import { colors } from '../theme.js';
import { usePlan } from '../use-plan.js';

type Props = { readonly progress: Progress };

/** `charted` is the index of the mode that the chart shows. */
type ModeProps = Props & { readonly charted: number };

const barCount = 6;
const columnGap = 3;

const narrowestChart = 32;

/** The columns for a chart that shares its rows with the calendar, if it has enough. */
function widthBesideCalendar(textWidth: number): number | undefined {
  const width = textWidth - calendarWidth - columnGap;
  return width >= narrowestChart ? width : undefined;
}

function fullModeName(mode: ModeStats): string {
  return modeName(mode) + (mode.hints ? '' : ', no hints');
}

function Overview({ progress: { stats, recent } }: Props): ReactElement {
  return (
    <>
      <Box flexWrap="wrap" columnGap={columnGap}>
        {overviewOf(stats).map((texts) => (
          <Text key={texts[0]} bold>
            {texts.at(-1)}
          </Text>
        ))}
      </Box>
      {stats.played > 0 && <Prose>{trendText(recent)}</Prose>}
    </>
  );
}

function Chart({ progress, charted }: ModeProps): ReactElement | undefined {
  const { textWidth } = usePlan();
  const mode = progress.stats.modes[charted];
  const bars = barsAroundCommonest(progress.guessesNeededByMode[charted] ?? [], barCount);
  const chartWidth = widthBesideCalendar(textWidth) ?? textWidth;
  if (!mode) return undefined;
  return (
    <Box width={chartWidth} flexDirection="column">
      <Heading>{`Guesses to win: ${fullModeName(mode)}`}</Heading>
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

/** The table takes the first of these that fits. */
const columnChoices: readonly (readonly ModeColumn[])[] = [
  ['Played', 'Won', 'Expected', 'Best guesses', 'Streak', 'Best'],
  ['Played', 'Won', 'Expected', 'Best guesses'],
  ['Played', 'Won', 'Best guesses'],
  ['Played', 'Won'],
];

function ModeTable({ progress, charted }: ModeProps): ReactElement {
  const { textWidth } = usePlan();
  const nameOf = (mode: ModeStats, index: number): string =>
    `${index === charted ? '›' : ' '} ${fullModeName(mode)}`;
  const tables = columnChoices.map((each) => textTable(modeRows(progress.stats, each, nameOf)));
  const [titles, ...rows] = tables.find(([first = '']) => first.length <= textWidth) ?? [];
  return (
    <>
      <Text color={colors.muted}>{titles}</Text>
      {rows.map((row, index) => (
        <Text
          key={row}
          bold={index === charted}
          color={index === charted ? colors.accent : undefined}
        >
          {row}
        </Text>
      ))}
    </>
  );
}

function textSections(stats: Stats): Section[] {
  const notes = [
    'Expected is the number of wins that perfect play would average. Best guesses is how often you picked a number that finds the secret soonest on average.',
    'The trend leaves out rounds with the coach or without hints.',
  ];
  return [
    puzzlesSection(stats),
    leaderboardSection(stats, { hasAverage: true }),
    { heading: 'Notes', lines: [...(stats.played > 0 ? notes : []), ...skippedLines(stats)] },
  ].filter(({ lines }) => lines.length > 0);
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
  const isEnabled = modes.length > 1;
  const bindings: Binding[] = [
    { keys: ['left', 'shift+tab'], isEnabled, onPress: () => turn(-1) },
    { keys: ['right', 'tab'], help: '←→ mode', isEnabled, onPress: () => turn(1) },
  ];

  return (
    <ScrollingPage title="Stats" bindings={bindings}>
      <Overview progress={progress} />
      {modes.length > 0 && (
        <Box columnGap={columnGap}>
          <Chart progress={progress} charted={charted} />
          {isSideBySide && <Calendar progress={progress} />}
        </Box>
      )}
      {modes.length > 0 && <ModeTable progress={progress} charted={charted} />}
      {(!isSideBySide || modes.length === 0) && <Calendar progress={progress} />}
      {textSections(progress.stats).map((section) => (
        <TextSection key={section.heading} {...section} />
      ))}
    </ScrollingPage>
  );
}
