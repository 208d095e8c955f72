import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Guard } from '../input/bindings.js';
import { type Binding, useBindings } from '../input/bindings.js';
import { useStrayEnterGuard } from '../input/stray-enter.js';
import { useLayout } from '../layout/page-layout.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { Footer } from './footer.js';

type Props = {
  readonly header: ReactNode;
  readonly bindings: readonly Binding[];
  readonly guards?: readonly Guard[];
  readonly children: ReactNode;
};

/** What every screen has: a frame, a header, its keys and the line that names them. */
export function Page({ header, bindings, guards = [], children }: Props): ReactElement {
  const { pageWidth, isFramed, padding, gap } = useLayout();
  const { view } = useEngine();
  const allBindings = [
    ...bindings,
    { help: 'ctrl+t sound' },
    { help: 'ctrl+c quit', isObvious: true },
  ];
  useBindings(bindings, [useStrayEnterGuard(view), ...guards]);

  return (
    <Box
      width={pageWidth}
      flexShrink={0}
      borderStyle={isFramed ? 'round' : undefined}
      borderColor={colors.muted}
      paddingX={isFramed ? padding : 0}
      flexDirection="column"
    >
      {header}
      <Box marginTop={gap} flexDirection="column">
        {children}
      </Box>
      <Footer bindings={allBindings} />
    </Box>
  );
}
