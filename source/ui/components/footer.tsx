import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import wrapAnsi from 'wrap-ansi';
import { firstToFit } from '../../engine/round/text.js';
import type { Binding } from '../input/bindings.js';
import { useLayout } from '../layout.js';
import { colors, refusalLook } from '../theme.js';
import { useEngine } from '../use-engine.js';

/** Drops whole items until the line fits: the obvious ones, then from the end, but never Esc. */
function helpLine(bindings: readonly Binding[], width: number): string {
  const items = bindings.filter(({ help }) => help);
  const line = items.map(({ help }) => help).join(' · ');
  const spare = items.filter(({ keys }) => !keys?.includes('esc'));
  const leastNeeded = spare.findLast(({ isObvious }) => isObvious) ?? spare.at(-1);
  if (line.length <= width || !leastNeeded) return line;
  return helpLine(items.toSpliced(items.indexOf(leastNeeded), 1), width);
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

/** Notices and refusals come before any other response. */
function useMessage(wayOut: string): ReactElement | undefined {
  const { width, gap } = useLayout();
  const { view } = useEngine();
  const { notices, noticesSeen } = view;
  const room = width - ` · ${wayOut}`.length;
  // A refused number is told of beside its own field.
  const response = view.response?.isAboutNumber ? undefined : view.response;
  const refusals = response?.isRefusal ? [firstToFit(response.texts, room - '! …'.length)] : [];
  const warnings = noticeLines([...notices.slice(noticesSeen), ...refusals], room, 1 + gap);
  const text = warnings.join('\n') || response?.texts[0];
  const color = warnings.length > 0 ? colors.warning : colors.accent;
  return text ? (
    <Text bold color={color}>
      {text}
    </Text>
  ) : undefined;
}

/** The columns for half-typed text, which leave the smallest page room to name two keys. */
export const entryWidth = 10;

type Props = { readonly bindings: readonly Binding[]; readonly entry?: ReactElement };

/** The help line. Typed text or a message shares its row, so that nothing above has to move. */
export function Footer({ bindings, entry }: Props): ReactElement {
  const { width, gap } = useLayout();
  const message = useMessage(helpLine(bindings, 0));
  const lead = entry ?? message;
  const besideLead = entry ? width - entryWidth - '›  · '.length : 0;
  return (
    <Box height={1 + gap} alignItems="flex-end">
      {entry && <Text color={colors.accent}>› </Text>}
      {lead}
      <Text color={colors.muted}>
        {lead ? ` · ${helpLine(bindings, besideLead)}` : helpLine(bindings, width)}
      </Text>
    </Box>
  );
}
