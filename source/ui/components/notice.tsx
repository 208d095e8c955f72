import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../terminal/painter.js';
import { colors, refusalLook } from '../theme.js';
import { wrap } from '../wrap.js';

const rowsToWrapIn = 16;

/** Cut to one line where rows are scarce, and to three elsewhere. */
export function noticeLines(text: string | undefined, { columns, rows }: Size): string[] {
  if (text === undefined) return [];
  const most = rows < rowsToWrapIn ? 1 : 3;
  const lines = wrap(`${refusalLook.glyph} ${text}`, columns - 1);
  return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]}…`] : lines;
}

export function Notice({ lines }: { readonly lines: readonly string[] }): ReactElement | null {
  return lines.length > 0 ? <Text color={colors.warning}>{lines.join('\n')}</Text> : null;
}
