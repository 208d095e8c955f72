import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import wrapAnsi from 'wrap-ansi';
import { useLayout } from '../layout.js';

type Props = Pick<TextProps, 'color' | 'bold'> & {
  /** The width to wrap at, if it is not the whole page's. */
  readonly width?: number;
  readonly children: string;
};

/** A paragraph. It is wrapped here because Ink's own wrapping can start a line with a space. */
export function Prose({ width, children, ...style }: Props): ReactElement {
  const page = useLayout();
  const columns = width ?? page.width;
  const text = children.length > columns ? wrapAnsi(children, columns, { hard: true }) : children;
  return (
    <Box flexShrink={0}>
      <Text {...style}>{text}</Text>
    </Box>
  );
}
