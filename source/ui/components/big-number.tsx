import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { bigText, bigTextRows } from '../big-font.js';

type Props = { readonly text: string; readonly color: string; readonly width: number };

export function BigNumber({ text, color, width }: Props): ReactElement {
  const rows = bigText(text);
  const fits = rows.every((row) => row.length <= width);
  return (
    <Box height={bigTextRows} justifyContent="center" alignItems="center">
      <Text bold={!fits} color={color}>
        {fits ? rows.join('\n') : [...text].join(' ')}
      </Text>
    </Box>
  );
}
