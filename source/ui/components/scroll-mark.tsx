import { Text } from 'ink';
import type { ReactElement } from 'react';
import { colors } from '../theme.js';

type Props = { readonly above: number; readonly below: number };

export function ScrollMark({ above, below }: Props): ReactElement | null {
  const marks = [above > 0 && `↑ ${above} more`, below > 0 && `↓ ${below} more`].filter(Boolean);
  return marks.length > 0 ? <Text color={colors.accent}>{marks.join('  ')}</Text> : null;
}
