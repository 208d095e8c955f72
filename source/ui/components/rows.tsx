import chalk from 'chalk';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Row, Span } from '../pictures/row.js';
import { paletteIndexOf } from '../theme.js';

function styled({ text, color, isBold }: Span): string {
  const coloured = color ? chalk.ansi256(paletteIndexOf(color))(text) : text;
  return isBold ? chalk.bold(coloured) : coloured;
}

/** Rows that were laid out to fit. One styled string draws much faster than a Text for each span. */
export function Rows({ rows }: { readonly rows: readonly Row[] }): ReactElement | null {
  if (rows.length === 0) return null;
  return <Text>{rows.map((row) => row.map(styled).join('') || ' ').join('\n')}</Text>;
}
