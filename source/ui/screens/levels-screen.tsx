import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { choicesIn, levelsIntro } from '../../engine/flow/menu.js';
import { Banner } from '../components/big-text.js';
import { BoxlessPage } from '../components/boxless-page.js';
import { ChoiceList } from '../components/choices.js';
import { useSelection } from '../input/use-selection.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';

export function LevelsScreen(): ReactElement {
  const { airInLists } = usePlan();
  const choices = choicesIn('levels', useEngine().view);
  const { selected, controlsFor } = useSelection('levels');
  const rows = choices.map((choice) => [choice]);

  return (
    <BoxlessPage title="Levels" {...controlsFor(rows)} isCentred>
      <Banner text="LEVELS" />
      <Box flexDirection="column" alignItems="center" rowGap={1 + airInLists}>
        <Text>{levelsIntro}</Text>
        <ChoiceList choices={choices} selected={selected} />
      </Box>
    </BoxlessPage>
  );
}
