import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import wrapAnsi from 'wrap-ansi';
import { firstToFit } from '../../engine/round/text.js';
import type { Binding } from '../input/bindings.js';
import { useLayout } from '../layout.js';
import { colors, refusalLook } from '../theme.js';
import { useEngine } from '../use-engine.js';

/** Drops whole items until the line fits: the obvious ones first, then from the end. */
function helpLine(bindings: readonly Binding[], width: number): string {
  const items = bindings.filter(({ help }) => help);
  const line = items.map(({ help }) => help).join(' · ');
  if (line.length <= width) return line;
  const leastNeeded = items.findLastIndex(({ isObvious }) => isObvious);
  return helpLine(items.toSpliced(leastNeeded, 1), width);
}

/** The notices share the rows, and the latest are kept if there are too few. */
function noticeLines(notices: readonly string[], width: number, rows: number): string[] {
  const shown = notices.slice(-rows);
  const most = Math.floor(rows / shown.length);
  return shown.map((notice) => {
    const lines = wrapAnsi(`${refusalLook.glyph} ${notice}`, width - 1, { hard: true }).split('\n');
    return lines.slice(0, most).join('\n') + (lines.length > most ? '…' : '');
  });
}

/** The columns for half-typed text, which leave the smallest page room to name two keys. */
export const entryWidth = 10;

type Props = { readonly bindings: readonly Binding[]; readonly entry?: ReactNode };

/** The help line. A notice or a message takes its place, so the page keeps its height. */
export function Footer({ bindings, entry }: Props): ReactElement {
  const { width, gap } = useLayout();
  const { notices, noticesSeen, statusMessage, refusal, screen } = useEngine().view;
  const isRound = ['play', 'result', 'reverse'].includes(screen.name);
  const refusals = refusal && !isRound ? [firstToFit(refusal, width - 3)] : [];
  const fresh = noticeLines([...notices.slice(noticesSeen), ...refusals], width, 1 + gap);
  return (
    <Box height={1 + gap} alignItems="flex-end">
      {entry ? (
        <>
          <Text bold color={colors.accent}>
            {'› '}
          </Text>
          {entry}
          <Text color={colors.muted}> · {helpLine(bindings, width - entryWidth - 5)}</Text>
        </>
      ) : fresh.length > 0 ? (
        <Text color={colors.warning}>{fresh.join('\n')}</Text>
      ) : (
        <Text bold={Boolean(statusMessage)} color={statusMessage ? colors.accent : colors.muted}>
          {statusMessage ?? helpLine(bindings, width)}
        </Text>
      )}
    </Box>
  );
}
