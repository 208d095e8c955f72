import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import {
  type Choice,
  choicesOf,
  choicesUnderSets,
  type PuzzleChoice,
  type PuzzleGroup,
  puzzleGroups,
} from '../../engine/flow/menu.js';
import {
  puzzlesIntro,
  type Solved,
  solvedNumbers,
  unreadSolvedText,
} from '../../engine/modes/puzzles.js';
import { guessesText } from '../../engine/round/text.js';
import { Banner } from '../components/big-text.js';
import { BoxlessPage } from '../components/boxless-page.js';
import { ChoiceLine, ChoiceList } from '../components/choices.js';
import { Prose } from '../components/prose.js';
import type { Rows } from '../input/moves.js';
import { type Selection, useSelection } from '../input/use-selection.js';
import { colors, paint } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';

const marks: Record<Solved, string> = {
  alone: paint('★', colors.good),
  helped: paint('☆', colors.warning),
};

function withMark(label: string, solved: Solved | undefined): string {
  return solved ? `${label} ${marks[solved]}` : label;
}

/** A column is narrow, so it says `Up to 100 in 14`. The line under the sets spells that out. */
function inColumn({ label, guesses, solved, ...choice }: PuzzleChoice): Choice {
  const limit = guesses ? paint(` in ${guesses}`, colors.muted) : '';
  return { ...choice, label: withMark(label + limit, solved), detail: '' };
}

function onWholePage({ label, guesses, solved, ...choice }: PuzzleChoice): Choice {
  return { ...choice, label: withMark(label, solved), detail: guesses ? guessesText(guesses) : '' };
}

/** The sets stand in columns, so a row has one choice from each. */
function rowsOf(groups: readonly PuzzleGroup[]): Rows<Choice> {
  const columns = groups.map(choicesOf);
  const rowCount = Math.max(...columns.map(({ length }) => length));
  const rowAt = (row: number): Choice[] => columns.flatMap((column) => column[row] ?? []);
  return [...Array.from({ length: rowCount }, (_, row) => rowAt(row)), choicesUnderSets];
}

/** The marks are explained once there is one to see. */
function Legend(): ReactElement {
  const { solved } = useEngine().view;
  if (solved === 'unread') return <Prose color={colors.warning}>{unreadSolvedText}</Prose>;
  const hasMarks = solvedNumbers(solved).length > 0;
  const legend = `${marks.alone} solved   ${marks.helped} solved with help`;
  return <Box height={1}>{hasMarks && <Text>{legend}</Text>}</Box>;
}

type SetProps = { readonly group: PuzzleGroup; readonly selected?: Choice };

/** The narrowest holds the longest row, with its mark. */
const columnWidths = { least: 22, most: 25 };
/** A set's name and its rule are indented past the marker. */
const markerColumns = 2;

function SetColumn({
  group,
  selected,
  width,
}: SetProps & { readonly width: number }): ReactElement {
  const { airInLists } = usePlan();
  const choices = choicesOf(group).map(inColumn);
  return (
    <Box width={width} flexDirection="column" rowGap={airInLists}>
      <Box flexGrow={1} marginLeft={markerColumns} flexDirection="column">
        <Text>
          <Text bold>{group.name}</Text> <Text color={colors.muted}>{group.progress}</Text>
        </Text>
        <Prose color={colors.muted} width={width - markerColumns}>
          {group.rule}
        </Prose>
      </Box>
      <ChoiceList choices={choices} selected={selected} />
    </Box>
  );
}

type Props = Selection & { readonly groups: readonly PuzzleGroup[] };

/** The page's height with a blank row between each of its four parts. */
const rowsWithGaps = 20;

function AllSets({ groups, selected, controlsFor }: Props): ReactElement {
  const { width, height, airInLists } = usePlan();
  const gap = height >= rowsWithGaps ? 1 + airInLists : 0;
  const columnWidth = Math.min(columnWidths.most, Math.floor(width / groups.length));
  return (
    <BoxlessPage title="Puzzles" {...controlsFor(rowsOf(groups))} isCentred>
      <Box flexDirection="column" alignItems="center" rowGap={gap}>
        <Box flexDirection="column" alignItems="center" rowGap={airInLists}>
          <Banner text="PUZZLES" />
          <Text>{puzzlesIntro}</Text>
        </Box>
        <Box>
          {groups.map((group) => (
            <SetColumn key={group.name} group={group} selected={selected} width={columnWidth} />
          ))}
        </Box>
        <ChoiceLine choices={choicesUnderSets} selected={selected} />
        <Box flexDirection="column" alignItems="center">
          <Text color={colors.accent}>{selected?.about ?? ' '}</Text>
          <Legend />
        </Box>
      </Box>
    </BoxlessPage>
  );
}

function WholeSet({ group, selected }: SetProps): ReactElement {
  const choices = choicesOf(group).map(onWholePage);
  return (
    <Box flexDirection="column" alignItems="center">
      <Text>
        <Text bold>← {group.name} →</Text> <Text color={colors.muted}>{group.progress}</Text>
      </Text>
      <Text color={colors.muted}>{group.rule}</Text>
      <ChoiceList choices={choices} selected={selected} />
    </Box>
  );
}

/** Shows the selected choice's set. For a choice that is in no set, the one in view stays. */
function OneSet({ groups, selected, controlsFor }: Props): ReactElement {
  const [shown, setShown] = useState(0);
  const own = groups.findIndex((group) =>
    choicesOf(group).some(({ key }) => key === selected?.key),
  );
  if (own >= 0 && own !== shown) setShown(own);

  // The set in view is the first column, and ← and → reach the others from its rows.
  const inTurn = [...groups.slice(shown), ...groups.slice(0, shown)];
  const [inView] = inTurn;
  const rows = rowsOf(own >= 0 ? inTurn : inTurn.slice(0, 1));

  return (
    <BoxlessPage title="Puzzles" {...controlsFor(rows)} isCentred>
      {inView && <WholeSet group={inView} selected={selected} />}
      <ChoiceLine choices={choicesUnderSets} selected={selected} />
      <Legend />
    </BoxlessPage>
  );
}

export function PuzzlesScreen(): ReactElement {
  const { hasFrame, width } = usePlan();
  const groups = puzzleGroups(useEngine().view);
  const selection = useSelection('puzzles');
  const hasColumns = hasFrame && width >= groups.length * columnWidths.least;
  return hasColumns ? (
    <AllSets groups={groups} {...selection} />
  ) : (
    <OneSet groups={groups} {...selection} />
  );
}
