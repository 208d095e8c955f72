import { Box } from 'ink';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { switchText } from '../../engine/flow/menu.js';
import { isAnyOn } from '../../engine/flow/state.js';
import type { View } from '../../engine/flow/view.js';
import { type Binding, useBindings } from '../input/bindings.js';
import { framePadding } from '../plan.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';
import { Footer } from './footer.js';
import { Header } from './header.js';

type Props = ComponentProps<typeof Header> & {
  readonly bindings: readonly Binding[];
  /** Half-typed text, which goes before the help line. */
  readonly entry?: ReactElement;
  /**
   * Centres the children, and spreads the free rows evenly around them. Each must be a Box, since
   * Ink rounds a Text's place differently, and it could land on its neighbour.
   */
  readonly isCentred?: boolean;
  readonly children: ReactNode;
};

/**
 * The header and the help line are the frame's top and bottom. These props come and go together,
 * since Ink forgets a side that is turned off if only `borderStyle` changes.
 */
const frameSides = {
  borderStyle: 'round',
  borderColor: colors.muted,
  borderTop: false,
  borderBottom: false,
  paddingX: framePadding,
} as const;

/** The help line's words for Ctrl+T, which App handles. The menu has switches of its own. */
function soundBinding({ screen, sound }: View): Binding {
  const help = `ctrl+t sound: ${switchText(isAnyOn(sound))}`;
  return { keys: ['ctrl+t'], help, isEnabled: screen.name !== 'menu' };
}

/** What every screen has: a frame, a header, its keys and the line that names them. */
export function Page({ bindings, entry, isCentred, children, ...header }: Props): ReactElement {
  const { pageWidth, height, hasFrame, airAtTop, airAtBottom } = usePlan();
  const { view } = useEngine();
  useBindings(bindings);

  return (
    <Box width={pageWidth} flexShrink={0} flexDirection="column">
      <Header {...header} />
      <Box
        {...(hasFrame && frameSides)}
        paddingTop={airAtTop}
        paddingBottom={airAtBottom}
        // The last page stays on the normal screen, where empty rows would be in the way.
        height={view.isExiting ? undefined : airAtTop + height + airAtBottom}
        flexDirection="column"
        justifyContent={isCentred ? 'space-evenly' : 'flex-start'}
        alignItems={isCentred ? 'center' : 'stretch'}
      >
        {children}
      </Box>
      <Footer entry={entry} bindings={[...bindings, soundBinding(view)]} />
    </Box>
  );
}
