import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SummaryView } from '../../engine/flow/view.js';
import { BigText } from '../components/big-text.js';
import { Page } from '../components/page.js';
import { type Binding, backBinding, quitBinding } from '../input/bindings.js';
import { useHeldEnter } from '../input/use-keys.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';

export function SummaryScreen({ summary }: { readonly summary: SummaryView }): ReactElement {
  const engine = useEngine();
  const { width } = useLayout();
  const { run, isRecord, finalScore, record } = summary;
  const color = isRecord ? colors.good : colors.accent;
  const isHeld = useHeldEnter();
  const bindings: Binding[] = [
    { keys: ['enter'], onPress: () => isHeld() || engine.dispatch({ type: 'back' }) },
    backBinding(engine),
    quitBinding(engine),
  ];

  return (
    <Page title="Run over" bindings={bindings} isCentred>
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
    </Page>
  );
}
