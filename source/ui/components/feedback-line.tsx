import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Feedback, feedbackText } from '../../engine/messages.js';
import type { Range } from '../../engine/range.js';
import { answerLooks, type Look, refusalLook } from '../theme.js';

export type Message = Look & { readonly text: string };

export function messageFor(feedback: Feedback, range: Range): Message {
  const looks: Partial<Record<Feedback, Look>> = answerLooks;
  return { ...(looks[feedback] ?? refusalLook), text: feedbackText(feedback, range) };
}

type Props = {
  readonly message: Message | undefined;
  /** Rows kept free for it, so that the page holds still as messages come and go. */
  readonly rows?: number;
};

export function FeedbackLine({ message, rows = 1 }: Props): ReactElement {
  return (
    <Box minHeight={rows}>
      {message && (
        <>
          <Box width={2} flexShrink={0}>
            <Text color={message.color}>{message.glyph}</Text>
          </Box>
          <Box flexGrow={1} flexBasis={0}>
            <Text bold color={message.color}>
              {message.text}
            </Text>
          </Box>
        </>
      )}
    </Box>
  );
}
