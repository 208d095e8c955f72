import type { ReactElement } from 'react';
import type { Row, Span } from '../pictures/row.js';
import { sideBySide, wrapped } from '../pictures/row.js';
import { Rows } from './rows.js';

/** Without a glyph it is prose, in whatever style it has. */
export type Message = Span & { readonly glyph?: string };

export function messageRows(message: Message | undefined, width: number): Row[] {
  if (!message) return [];
  const { glyph, ...span } = message;
  if (!glyph) return wrapped(span, width);
  return sideBySide(
    [[{ text: glyph, color: span.color }]],
    wrapped({ ...span, isBold: true }, width - 2),
    2,
  );
}

type Props = { readonly message: Message | undefined; readonly width: number };

export function FeedbackLine({ message, width }: Props): ReactElement {
  return <Rows rows={messageRows(message, width)} />;
}
