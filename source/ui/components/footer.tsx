import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/flow/view.js';
import { firstToFit } from '../../engine/round/text.js';
import { type Binding, enabledOf } from '../input/bindings.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';
import {
  type HelpItem,
  helpLine,
  helpSeparator,
  warningColumns,
  warningsText,
  wayOutIn,
} from './help-line.js';

/** The columns for half-typed text, which leave the smallest page room to name two keys. */
export const entryWidth = 10;
const entryPrompt = '› ';

function rankOf({ keys, isObvious }: Binding): HelpItem['rank'] {
  if (keys.includes('esc')) return 'way-out';
  return isObvious ? 'obvious' : 'usual';
}

function helpItemsOf(bindings: readonly Binding[]): HelpItem[] {
  return enabledOf(bindings).flatMap((binding) =>
    binding.help ? { text: binding.help, rank: rankOf(binding) } : [],
  );
}

type Message = { readonly text: string; readonly color: string };

/** Notices and refusals come before any other response. */
function messageOf(view: View, width: number, rows: number): Message | undefined {
  // A refused number is told of beside its own field.
  const response = view.response?.isAboutNumber ? undefined : view.response;
  const warnings = view.notices.slice(view.noticesSeen);
  if (response?.isRefusal) warnings.push(firstToFit(response.texts, width - warningColumns));
  if (warnings.length > 0)
    return { text: warningsText(warnings, width, rows), color: colors.warning };
  return response && { text: response.texts[0], color: colors.accent };
}

type Props = { readonly bindings: readonly Binding[]; readonly entry?: ReactElement };

/** The help line. Typed text or a message shares its row, so that nothing above has to move. */
export function Footer({ bindings, entry }: Props): ReactElement {
  const { width, gap } = usePlan();
  const { view } = useEngine();
  const rows = 1 + gap;
  const items = helpItemsOf(bindings);

  if (entry) {
    const room = width - entryPrompt.length - entryWidth - helpSeparator.length;
    return (
      <Box height={rows} alignItems="flex-end">
        <Text color={colors.accent}>{entryPrompt}</Text>
        {entry}
        <Text color={colors.muted}>{helpSeparator + helpLine(items, room)}</Text>
      </Box>
    );
  }

  const wayOut = helpSeparator + wayOutIn(items);
  const message = messageOf(view, width - wayOut.length, rows);
  return (
    <Box height={rows} alignItems="flex-end">
      {message && (
        <Text bold color={message.color}>
          {message.text}
        </Text>
      )}
      <Text color={colors.muted}>{message ? wayOut : helpLine(items, width)}</Text>
    </Box>
  );
}
