import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { bigText, bigTextRows } from '../pictures/big-font.js';

type Props = { readonly text: string; readonly color: string; readonly width: number };

/** Large letters or figures, or ordinary bold ones where those would not fit. */
export function BigText({ text, color, width }: Props): ReactElement {
  const picture = bigText(text, width);
  return (
    <Box width={width} height={bigTextRows} flexShrink={0} justifyContent="center">
      <Text color={color} bold={!picture}>
        {picture?.join('\n') ?? `\n${text}`}
      </Text>
    </Box>
  );
}
