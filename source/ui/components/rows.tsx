// biome-ignore-all lint/suspicious/noArrayIndexKey: rows and spans have no state, and no identity but their place

import { Text } from 'ink';
import type { ReactElement } from 'react';
import { blank, type Row, widthOf } from '../pictures/row.js';

/** Rows that were laid out to fit, as one piece of text. */
export function Rows({ rows }: { readonly rows: readonly Row[] }): ReactElement | null {
  if (rows.length === 0) return null;
  const spans = rows.flatMap(
    (row, index): Row => [
      ...(index > 0 ? [{ text: '\n' }] : []),
      ...(widthOf(row) > 0 ? row : [blank(1)]),
    ],
  );
  return (
    <Text>
      {spans.map(({ text, color, isBold }, index) =>
        color || isBold ? (
          <Text key={index} color={color} bold={isBold}>
            {text}
          </Text>
        ) : (
          text
        ),
      )}
    </Text>
  );
}
