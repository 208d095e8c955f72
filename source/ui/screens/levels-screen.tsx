import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Choice, levelChoices, levelsIntro, switchText } from '../../engine/flow/menu.js';
import { ChoiceList } from '../components/choices.js';
import { Page } from '../components/page.js';
import { backBinding, quitBinding } from '../input/bindings.js';
import { useSelection } from '../input/use-selection.js';
import { useEngine } from '../use-engine.js';

export function LevelsScreen(): ReactElement {
  const engine = useEngine();
  const hints: Choice = {
    key: 'h',
    label: 'Hints',
    detail: switchText(engine.view.hasHints),
    action: { type: 'toggle-hints' },
  };
  const choices = [...levelChoices(engine.view), hints];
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
