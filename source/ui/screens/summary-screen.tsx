import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SummaryView } from '../../engine/flow/view.js';
import { BigText } from '../components/big-text.js';
import { BoxlessPage } from '../components/boxless-page.js';
import { colors } from '../theme.js';
import { usePlan } from '../use-plan.js';

export function SummaryScreen({ summary }: { readonly summary: SummaryView }): ReactElement {
  const { width } = usePlan();
  const { run, isRecord, finalScore, record } = summary;
  const color = isRecord ? colors.good : colors.accent;

  return (
    <BoxlessPage title="Run over" isCentred>
      <Box flexDirection="column" alignItems="center">
        <BigText text={String(run.score.points)} color={color} width={width} />
        <Text> </Text>
        <Text bold>{finalScore}</Text>
        {isRecord ? (
          <Text bold color={color}>
            ★ ★ ★ {record} ★ ★ ★
          </Text>
        ) : (
          <Text>{record}</Text>
        )}
      </Box>
    </BoxlessPage>
  );
}
