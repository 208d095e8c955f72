import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';

/** The box that draws the eye to wherever the player answers. */
export function InputFrame({ children }: { readonly children: ReactNode }): ReactElement {
  const hasBorder = useLayout().has('borders');
  return (
    <Box
      borderStyle={hasBorder ? 'round' : undefined}
      borderColor={colors.accent}
      paddingX={hasBorder ? 1 : 0}
      columnGap={1}
    >
      {children}
    </Box>
  );
}
