import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SummaryView } from '../../engine/flow/view.js';
import { doneBindings } from '../bindings.js';
import { BigNumber } from '../components/big-number.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { useGame } from '../use-game.js';

export function SummaryScreen({ summary }: { readonly summary: SummaryView }): ReactElement {
  const game = useGame();
  const { has, width } = useLayout();
  const { run, isRecord, finalScore, record } = summary;
  const color = isRecord ? colors.good : colors.accent;

  return (
    <Page header={<Header title="Run over" />} bindings={doneBindings(game)}>
      {has('art') && <BigNumber text={String(run.score.points)} color={color} width={width} />}
      <Box flexDirection="column" alignItems="center">
        <Text bold>{finalScore}</Text>
        {isRecord ? (
          <Text bold color={color}>
            ★ ★ ★ {record} ★ ★ ★
          </Text>
        ) : (
          <Text>{record}</Text>
        )}
      </Box>
    </Page>
  );
}
