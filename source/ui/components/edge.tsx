import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { colors } from '../theme.js';

const corners = { top: ['╭─ ', '─╮'], bottom: ['╰─ ', '─╯'] } as const;

type Props = {
  readonly side: keyof typeof corners;
  /** The words at the left. With none, the edge is an unbroken line. */
  readonly children?: ReactNode;
  /** The words at the right. Any spaces before them are kept, and drawn as line. */
  readonly end?: string;
  readonly endColor?: string;
};

function Fixed({
  color,
  children,
}: {
  readonly color?: string;
  readonly children: string;
}): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text color={color}>{children}</Text>
    </Box>
  );
}

/** The top or the bottom of a border, with words set in it. */
export function Edge({ side, children, end = '', endColor }: Props): ReactElement {
  const [left, right] = corners[side];
  const endWords = end.trimStart();
  return (
    <Box flexShrink={0} height={1}>
      <Fixed color={colors.muted}>{children ? left : left.trimEnd()}</Fixed>
      {children}
      <Box
        flexGrow={1}
        minWidth={end.length - endWords.length}
        marginLeft={children ? 1 : 0}
        borderStyle="round"
        borderColor={colors.muted}
        borderLeft={false}
        borderRight={false}
        borderBottom={false}
      />
      {endWords && <Fixed color={endColor}>{` ${endWords} `}</Fixed>}
      <Fixed color={colors.muted}>{right}</Fixed>
    </Box>
  );
}
