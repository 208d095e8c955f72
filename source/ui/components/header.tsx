import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { asFieldText } from '../input/line-editor.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';
import { Edge } from './edge.js';
import { fitHeader, type HeaderContent, headerGap } from './header-line.js';

type Props = Omit<HeaderContent, 'seed'>;

/** The game's name and the page's title on the left, and the guesses or the score on the right. */
export function Header(props: Props): ReactElement {
  const { width, hasFrame } = usePlan();
  const { seed } = useEngine().view;
  const line = fitHeader({ ...props, seed: seed && asFieldText(seed) }, width);
  const names = (
    <Text wrap="truncate">
      <Text bold color={colors.accent}>
        {line.brand}
      </Text>
      {line.title}
      {line.seedLabel}
    </Text>
  );

  if (hasFrame) {
    return (
      <Edge side="top" end={line.gauge}>
        {names}
      </Edge>
    );
  }
  return (
    <Box justifyContent="space-between" columnGap={headerGap}>
      {names}
      <Box flexShrink={0}>
        <Text>{line.gauge}</Text>
      </Box>
    </Box>
  );
}
