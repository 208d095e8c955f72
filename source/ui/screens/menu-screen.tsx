import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Choice, menuChoices, switchText } from '../../engine/flow/menu.js';
import type { Sound } from '../../engine/flow/state.js';
import type { View } from '../../engine/flow/view.js';
import { highScoreText } from '../../engine/round/scoring.js';
import { backBinding, quitBinding } from '../bindings.js';
import { BigNumber } from '../components/big-number.js';
import { ChoiceList, listHelp } from '../components/choice-list.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { useGame } from '../use-game.js';

function soundSwitch({ sound, soundProblem }: View, only: keyof Sound, label: string): Choice {
  return {
    key: label.charAt(0).toLowerCase(),
    label,
    detail: switchText(sound[only]) + (soundProblem ? ` (${soundProblem})` : ''),
    action: { type: 'toggle-sound', only },
  };
}

export function MenuScreen(): ReactElement {
  const game = useGame();
  const { has, width } = useLayout();
  const { view } = game;
  const switches = [soundSwitch(view, 'cues', 'Effects'), soundSwitch(view, 'music', 'Music')];

  return (
    <Page
      header={<Header title="Menu" />}
      bindings={[
        ...listHelp,
        { ...backBinding(game), help: 'esc quit', isObvious: true },
        quitBinding(game),
      ]}
    >
      <Box flexDirection="column" alignItems="center">
        {has('art') && <BigNumber text="GUESS?" color={colors.accent} width={width} />}
        <Text>{highScoreText(view.records.highScore)}</Text>
      </Box>
      <ChoiceList choices={[...menuChoices(view), ...switches]} />
    </Page>
  );
}
