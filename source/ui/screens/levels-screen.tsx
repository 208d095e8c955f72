import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { levelsIntro } from '../../engine/flow/menu.js';
import { Banner } from '../components/big-text.js';
import { BoxlessPage } from '../components/boxless-page.js';
import { ChoiceList } from '../components/choices.js';
import { useSelection } from '../input/use-selection.js';
import { usePlan } from '../use-plan.js';

export function LevelsScreen(): ReactElement {
  const { isTall } = usePlan();
  const { choices, selected, controls } = useSelection('levels');

  return (
    <BoxlessPage title="Levels" {...controls} isCentred>
      <Banner text="LEVELS" />
      <Box flexDirection="column" alignItems="center" rowGap={isTall ? 2 : 1}>
        <Text>{levelsIntro}</Text>
        <ChoiceList choices={choices} selected={selected} />
      </Box>
    </BoxlessPage>
  );
}
