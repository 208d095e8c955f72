import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { FittedMessage } from './feedback-text.js';

type Props = { readonly message: FittedMessage; readonly rows: number };

/** The hint under the box, or on a result the verdict. */
export function FeedbackLine({ message, rows }: Props): ReactElement {
  const { lead, text, color, isBold, newsBeside, newsBelow } = message;
  return (
    <Box height={rows}>
      <Text color={color}>{lead}</Text>
      <Text>
        <Text color={color} bold={isBold}>
          {text}
        </Text>
        {newsBeside}
        {newsBelow && `\n${newsBelow}`}
      </Text>
    </Box>
  );
}
