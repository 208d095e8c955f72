import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { switchText } from '../../engine/flow/menu.js';
import { isAnyOn } from '../../engine/flow/state.js';
import type { View } from '../../engine/flow/view.js';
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
  readonly isCentred?: boolean;
  readonly children: ReactNode;
};

/** The menu has switches of its own, so there only a problem is worth a word. */
function soundHelp({ screen, sound, soundProblem }: View): Binding {
  const isOn = isAnyOn(sound);
  const problem = isOn && soundProblem;
  if (screen.name === 'menu') return problem ? { help: `sound: ${problem}` } : {};
  return { help: `ctrl+t sound: ${problem || switchText(isOn)}` };
}

/** What every screen has: a frame, a header, its keys and the line that names them. */
export function Page({ header, bindings, guards = [], isCentred, children }: Props): ReactElement {
  const { pageWidth, height, isFramed, padding, gap } = useLayout();
  const { view } = useEngine();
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
      {/* The last page stays on the normal screen, where empty rows would be in the way. */}
      <Box
        marginTop={gap}
        minHeight={view.isExiting ? 0 : height}
        flexDirection="column"
        justifyContent={isCentred ? 'center' : 'flex-start'}
      >
        {children}
      </Box>
      {!view.isExiting && <Footer bindings={[...bindings, soundHelp(view)]} />}
    </Box>
  );
}
