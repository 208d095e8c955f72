import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SummaryView } from '../../engine/flow/view.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { Rows } from '../components/rows.js';
import { doneBindings } from '../input/bindings.js';
import { useLayout } from '../layout/page-layout.js';
import { artRows } from '../pictures/big-font.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';

export function SummaryScreen({ summary }: { readonly summary: SummaryView }): ReactElement {
  const engine = useEngine();
  const { width } = useLayout();
  const { run, isRecord, finalScore, record } = summary;
  const color = isRecord ? colors.good : colors.accent;

  return (
    <Page header={<Header title="Run over" />} bindings={doneBindings(engine)} isCentred>
      <Rows rows={[...artRows({ text: String(run.score.points), color }, width), []]} />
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
