import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { colors, paint } from '../theme.js';

const corners = { top: ['╭─ ', '─╮'], bottom: ['╰─ ', '─╯'] } as const;

type Props = {
  readonly side: keyof typeof corners;
  /** The words at the left. With none, the edge is an unbroken line. */
  readonly children?: ReactNode;
  /** The words at the right. Any spaces before them are kept, and drawn as line. */
  readonly end?: string;
  readonly endColor?: string;
};

/** The top or the bottom of a border, with words set in it. */
export function Edge({ side, children, end = '', endColor }: Props): ReactElement {
  const [left, right] = corners[side];
  const endWords = end.trimStart();
  return (
    <Box flexShrink={0} height={1}>
      <Text color={colors.muted}>{children ? left : left.trimEnd()}</Text>
      {/* This starts with no width, so that words that are too long are cut and the ends stay. */}
      <Box flexBasis={0} flexGrow={1} columnGap={1}>
        {children}
        <Box
          flexGrow={1}
          minWidth={end.length - endWords.length}
          borderStyle="round"
          borderColor={colors.muted}
          borderLeft={false}
          borderRight={false}
          borderBottom={false}
        />
      </Box>
      <Text>{(endWords && paint(` ${endWords} `, endColor)) + paint(right, colors.muted)}</Text>
    </Box>
  );
}
