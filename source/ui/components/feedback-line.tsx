import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Feedback, feedbackText } from '../../engine/round/messages.js';
import type { Range } from '../../engine/round/range.js';
import { useLayout } from '../layout.js';
import { answerLooks, type Look, refusalLook } from '../theme.js';
import { wrap } from '../wrap.js';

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

const glyphWidth = 2;

export function FeedbackLine({ message, rows = 1 }: Props): ReactElement {
  const { width } = useLayout();
  return (
    <Box minHeight={rows}>
      {message && (
        <>
          <Box width={glyphWidth} flexShrink={0}>
            <Text color={message.color}>{message.glyph}</Text>
          </Box>
          <Box flexGrow={1} flexBasis={0}>
            <Text bold color={message.color}>
              {wrap(message.text, width - glyphWidth).join('\n')}
            </Text>
          </Box>
        </>
      )}
    </Box>
  );
}
