import type { ReactElement } from 'react';
import type { Row, Span } from '../pictures/row.js';
import { sideBySide, widthOf, wrapped } from '../pictures/row.js';
import { Rows } from './rows.js';

export type Message = Span & {
  /** Without one it is prose, in whatever style it has. */
  readonly glyph?: string;
  /** Goes beside the text, or under it. */
  readonly news?: string;
};

function textRows({ news, ...message }: Message, width: number): Row[] {
  const span = { ...message, isBold: true };
  if (!news) return wrapped(span, width);
  const beside = [span, { text: ` · ${news}` }];
  return widthOf(beside) <= width
    ? [beside]
    : [...wrapped(span, width), ...wrapped({ text: news }, width)];
}

export function messageRows(message: Message | undefined, width: number): Row[] {
  if (!message) return [];
  const { glyph, color } = message;
  return glyph
    ? sideBySide([[{ text: glyph, color }]], textRows(message, width - 2), 2)
    : wrapped(message, width);
}

type Props = { readonly message: Message | undefined; readonly width: number };

export function FeedbackLine({ message, width }: Props): ReactElement {
  return <Rows rows={messageRows(message, width)} />;
}
