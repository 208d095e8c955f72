import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../terminal/painter.js';
import { drawnColumns, smallestSize } from '../plan.js';
import { colors } from '../theme.js';

export function TooSmallScreen({ size }: { readonly size: Size }): ReactElement {
  return (
    <Box width={drawnColumns(size)} flexDirection="column" alignItems="center">
      <Text bold>More room, please</Text>
      <Text>
        {smallestSize.columns}×{smallestSize.rows} needed, {size.columns}×{size.rows} now
      </Text>
      <Text color={colors.muted}>Your game is kept</Text>
      <Text>Or quit with Ctrl+C</Text>
      <Text>and use --plain</Text>
    </Box>
  );
}
