import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { usePlan } from '../use-plan.js';
import { wrap } from './wrap.js';

type Props = Pick<TextProps, 'color' | 'bold'> & {
  /** The width to wrap at, if it is not the usual one. */
  readonly width?: number;
  readonly children: string;
};

export function Prose({ width, children, ...style }: Props): ReactElement {
  const { textWidth } = usePlan();
  return (
    <Box flexShrink={0}>
      <Text {...style}>{wrap(children, width ?? textWidth).join('\n')}</Text>
    </Box>
  );
}
