import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type Binding, useBindings } from '../keyboard.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { HelpLine } from './help-line.js';

type Props = {
  readonly header: ReactNode;
  readonly bindings: readonly Binding[];
  /** Takes the place of the help line, on a page that no longer takes keys. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
};

/** What every screen has: a frame, a header, its keys and the line that names them. */
export function Page({ header, bindings, footer, children }: Props): ReactElement {
  const { has, padding, gap } = useLayout();
  const allBindings = [...bindings, { help: 'ctrl+c quit', isObvious: true }];
  useBindings(allBindings);

  return (
    <Box
      borderStyle={has('frame') ? 'round' : undefined}
      borderColor={colors.muted}
      paddingX={has('frame') ? padding : 0}
      flexDirection="column"
      rowGap={gap}
    >
      {header}
      {children}
      {footer ?? (has('help') && <HelpLine bindings={allBindings} />)}
    </Box>
  );
}
