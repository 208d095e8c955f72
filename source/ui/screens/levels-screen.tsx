import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { hintsChoice, levelChoices, levelsIntro } from '../../engine/flow/menu.js';
import { ChoiceList } from '../components/choices.js';
import { Page } from '../components/page.js';
import { backBinding, quitBinding } from '../input/bindings.js';
import { useSelection } from '../input/use-selection.js';
import { useEngine } from '../use-engine.js';

export function LevelsScreen(): ReactElement {
  const engine = useEngine();
  const choices = [...levelChoices(engine.view), hintsChoice(engine.view)];
  const [selected, bindings] = useSelection(choices);

  return (
    <Page
      title="Levels"
      bindings={[...bindings, backBinding(engine), quitBinding(engine)]}
      isCentred
    >
      <Box flexDirection="column" alignItems="center" rowGap={1}>
        <Text>{levelsIntro}</Text>
        <ChoiceList choices={choices} selected={selected} />
      </Box>
    </Page>
  );
}
