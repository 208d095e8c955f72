import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Choice, levelChoices, levelsIntro, switchText } from '../../engine/flow/menu.js';
import { backBinding, quitBinding } from '../bindings.js';
import { ChoiceList, listHelp } from '../components/choice-list.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { useGame } from '../use-game.js';

export function LevelsScreen(): ReactElement {
  const game = useGame();
  const hints: Choice = {
    key: 'h',
    label: 'Hints',
    detail: switchText(game.view.hasHints),
    action: { type: 'toggle-hints' },
  };

  return (
    <Page
      header={<Header title="Levels" />}
      bindings={[...listHelp, backBinding(game), quitBinding(game)]}
    >
      <Box justifyContent="center">
        <Text>{levelsIntro}</Text>
      </Box>
      <ChoiceList choices={[...levelChoices(game.view), hints]} />
    </Page>
  );
}
