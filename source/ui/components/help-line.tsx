import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Binding } from '../keyboard.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';

/** Drops whole items until the line fits: the obvious ones first, then from the end. */
function fittedHelp(items: readonly Binding[], width: number): string {
  const line = items.map(({ help }) => help).join(' · ');
  if (line.length <= width) return line;
  const leastNeeded = items.findLastIndex(({ isObvious }) => isObvious);
  return fittedHelp(items.toSpliced(leastNeeded, 1), width);
}

export function HelpLine({ bindings }: { readonly bindings: readonly Binding[] }): ReactElement {
  const { width } = useLayout();
  const items = bindings.filter(({ help }) => help);
  return <Text color={colors.muted}>{fittedHelp(items, width)}</Text>;
}
