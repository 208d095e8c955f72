import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Feedback, feedbackText } from '../../engine/round/messages.js';
import type { Range } from '../../engine/round/range.js';
import { useLayout } from '../layout/page-layout.js';
import { type Row, sideBySide, wrapped } from '../pictures/row.js';
import { answerLooks, type Look, refusalLook } from '../theme.js';
import { Rows } from './rows.js';

/** Without a glyph it is prose, set plainly. */
export type Message = Partial<Look> & { readonly text: string };

export function messageFor(feedback: Feedback, range: Range): Message {
  const looks: Partial<Record<Feedback, Look>> = answerLooks;
  return { ...(looks[feedback] ?? refusalLook), text: feedbackText(feedback, range) };
}

export function messageRows(message: Message | undefined, width: number): Row[] {
  if (!message) return [];
  const { glyph, color, text } = message;
  if (!glyph) return wrapped({ text }, width);
  return sideBySide(
    [[{ text: glyph, color }]],
    wrapped({ text, color, isBold: true }, width - 2),
    2,
  );
}

type Props = {
  readonly message: Message | undefined;
  /** Rows kept free for it, so that the page holds still as messages come and go. */
  readonly rows?: number;
  readonly mostRows?: number;
};

export function FeedbackLine({ message, rows = 1, mostRows }: Props): ReactElement {
  const { width } = useLayout();
  return (
    <Box minHeight={rows}>
      <Rows rows={messageRows(message, width).slice(0, mostRows)} />
    </Box>
  );
}
