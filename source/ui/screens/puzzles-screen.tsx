import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import {
  anyKindChoice,
  type Choice,
  choicesOf,
  menuChoice,
  type PuzzleChoice,
  type PuzzleGroup,
  puzzleGroups,
} from '../../engine/flow/menu.js';
import { puzzlesIntro, type Solved } from '../../engine/modes/puzzles.js';
import { firstToFit } from '../../engine/round/text.js';
import { BoxlessPage } from '../components/boxless-page.js';
import { ChoiceList, ChoiceRow } from '../components/choices.js';
import { Prose } from '../components/prose.js';
import { useSelection } from '../input/use-selection.js';
import { colors, paint } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';

const marks: Record<Solved, string> = {
  alone: paint('★', colors.good),
  helped: paint('☆', colors.warning),
};

const legends = {
  roomy: `${marks.alone} solved  ${marks.helped} with help`,
  compact: `${marks.alone} solved ${marks.helped} helped`,
};

function marked({ label, solved, ...choice }: PuzzleChoice): Choice {
  return { ...choice, label: solved ? `${label} ${marks[solved]}` : label, detail: '' };
}

type SetProps = { readonly group: PuzzleGroup; readonly selected?: Choice; readonly width: number };

function PuzzleSet({ group, selected, width }: SetProps): ReactElement {
  const { hasFrame, height } = usePlan();
  const rowsBesideList = hasFrame ? 11 : 4;
  return (
    <Box width={width} flexDirection="column">
      <Box columnGap={2}>
        <Text bold>{group.name}</Text>
        <Text color={colors.muted}>{group.progress}</Text>
        {!hasFrame && <Text color={colors.muted}>←→ other sets</Text>}
      </Box>
      <Box flexGrow={1} marginBottom={hasFrame ? 1 : 0}>
        <Prose width={hasFrame ? width - 2 : width}>{group.rule}</Prose>
      </Box>
      <ChoiceList
        choices={choicesOf(group).map(marked)}
        selected={selected}
        rows={height - rowsBesideList}
      />
    </Box>
  );
}

/** Only the selected row's set fits. The rows that are in no set stand under the last. */
function groupsOnCompactPage(groups: readonly PuzzleGroup[], selected?: Choice): PuzzleGroup[] {
  const own = groups.find((group) => choicesOf(group).some(({ key }) => key === selected?.key));
  return own ? [own] : groups.slice(-1);
}

/** The roomy page has the sets side by side. */
export function PuzzlesScreen(): ReactElement {
  const { textWidth, hasFrame, airInLists } = usePlan();
  const groups = puzzleGroups(useEngine().view);
  const { selected, controls } = useSelection('puzzles', groups.length);
  const shown = hasFrame ? groups : groupsOnCompactPage(groups, selected);
  const columnWidth = Math.floor(textWidth / shown.length);
  const roomyGap = 1 + airInLists;

  return (
    <BoxlessPage title="Puzzles" {...controls} isCentred={hasFrame}>
      <Box width={textWidth} flexDirection="column" rowGap={hasFrame ? roomyGap : 0}>
        {hasFrame && <Text>{firstToFit(puzzlesIntro, textWidth)}</Text>}
        <Box>
          {shown.map((group) => (
            <PuzzleSet key={group.name} group={group} selected={selected} width={columnWidth} />
          ))}
        </Box>
        <Box justifyContent="space-between">
          <Box columnGap={1}>
            <ChoiceRow choice={anyKindChoice} selected={selected} />
            <ChoiceRow choice={menuChoice} selected={selected} />
          </Box>
          <Text>{hasFrame ? legends.roomy : legends.compact} </Text>
        </Box>
        <Text bold color={colors.accent}>
          {selected?.about ?? selected?.detail}
        </Text>
      </Box>
    </BoxlessPage>
  );
}
