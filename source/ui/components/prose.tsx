import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import wrapAnsi from 'wrap-ansi';
import { usePlan } from '../use-plan.js';

type Props = Pick<TextProps, 'color' | 'bold'> & {
  /** The width to wrap at, if it is not the usual one. */
  readonly width?: number;
  readonly children: string;
};

/** A sum or a chain breaks only after a sign, so that no part of one can pass for the whole. */
function wrapped(line: string, columns: number): string {
  if (line.length <= columns) return line;
  const glued = line.replace(/ (?=[→+=…] )/g, '\u00a0');
  return wrapAnsi(glued, columns, { hard: true }).replaceAll('\u00a0', ' ');
}

/** Paragraphs. They are wrapped here because Ink's own wrapping can start a line with a space. */
export function Prose({ width, children, ...style }: Props): ReactElement {
  const { textWidth } = usePlan();
  const text = children.replace(/.+/g, (line) => wrapped(line, width ?? textWidth));
  return (
    <Box flexShrink={0}>
      <Text {...style}>{text}</Text>
    </Box>
  );
}
