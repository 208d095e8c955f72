import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { colors } from '../theme.js';

type Props = { readonly hasBorder: boolean; readonly children: ReactNode };

/** The box that draws the eye to wherever the player answers. */
export function InputFrame({ hasBorder, children }: Props): ReactElement {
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
