import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Run } from '../../engine/flow/state.js';
import { holdsRecord } from '../../engine/flow/view.js';
import { finalScoreText, highScoreText, newRecordText } from '../../engine/round/scoring.js';
import { doneBindings } from '../bindings.js';
import { BigNumber } from '../components/big-number.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { useGame } from '../use-game.js';

export function SummaryScreen({ run }: { readonly run: Run }): ReactElement {
  const game = useGame();
  const { has, width } = useLayout();
  const isRecord = holdsRecord(game.view, run);
  const color = isRecord ? colors.good : colors.accent;

  return (
    <Page header={<Header title="Run over" />} bindings={doneBindings(game)}>
      {has('art') && <BigNumber text={String(run.score.points)} color={color} width={width} />}
      <Box flexDirection="column" alignItems="center">
        <Text bold>{finalScoreText(run.score)}</Text>
        {isRecord ? (
          <Text bold color={color}>
            ★ ★ ★ {newRecordText} ★ ★ ★
          </Text>
        ) : (
          <Text>{highScoreText(game.view.records.highScore)}</Text>
        )}
      </Box>
    </Page>
  );
}
