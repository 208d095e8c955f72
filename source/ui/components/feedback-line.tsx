import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { usePlan } from '../use-plan.js';
import { fitMessage, type Message } from './feedback-text.js';
import { Prose } from './prose.js';

const noMessage: Message = { texts: [''] };

/** The hint. It starts under the input box and wraps there, into the gap over the number line. */
export function FeedbackLine({
  message = noMessage,
}: {
  readonly message?: Message;
}): ReactElement {
  const { width, boxWidth, gap } = usePlan();
  const { lead, text, columns, newsBeside, newsBelow } = fitMessage(message, boxWidth);

  return (
    <Box minHeight={1} marginLeft={width - boxWidth} alignItems="flex-start" overflowY="hidden">
      <Text color={message.color}>{lead}</Text>
      <Box minHeight={1 + gap} flexDirection="column">
        <Box>
          <Prose color={message.color} bold={lead !== ''} width={columns}>
            {text}
          </Prose>
          <Text>{newsBeside}</Text>
        </Box>
        <Text>{newsBelow}</Text>
      </Box>
    </Box>
  );
}
