import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type Binding, useBindings } from '../keyboard.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { useGame } from '../use-game.js';
import { HelpLine } from './help-line.js';

type Props = {
  readonly header: ReactNode;
  readonly bindings: readonly Binding[];
  /** Goes right above the help line. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
};

/** What every screen has: a frame, a header, its keys and the line that names them. */
export function Page({ header, bindings, footer, children }: Props): ReactElement {
  const { has, padding, gap } = useLayout();
  const { view, dispatch } = useGame();
  const allBindings: Binding[] = [
    ...bindings,
    { keys: ['ctrl+t'], help: 'ctrl+t sound', onPress: () => dispatch({ type: 'toggle-sound' }) },
    { help: 'ctrl+c quit', isObvious: true },
  ];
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
      {view.isExiting ? (
        <Text color={colors.muted}>More ways to play: guess menu</Text>
      ) : (
        <Box flexDirection="column">
          {footer}
          {has('help') && <HelpLine bindings={allBindings} />}
        </Box>
      )}
    </Box>
  );
}
