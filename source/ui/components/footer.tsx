import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/flow/view.js';
import { firstToFit } from '../../engine/round/text.js';
import { type Binding, enabledOf } from '../input/bindings.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';
import { Edge } from './edge.js';
import {
  type HelpItem,
  helpLine,
  helpSeparator,
  warningColumns,
  warningText,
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
    binding.help ? { text: binding.help, briefText: binding.briefHelp, rank: rankOf(binding) } : [],
  );
}

type Message = { readonly text: string; readonly color: string };

/** A refusal comes first, then the latest notice, and then any other response. */
function messageOf(view: View, width: number): Message | undefined {
  // A refused number is told of beside its own field.
  const response = view.response?.isAboutNumber ? undefined : view.response;
  const refusal = response?.isRefusal && firstToFit(response.texts, width - warningColumns);
  const warning = refusal || view.notices.slice(view.noticesSeen).at(-1);
  if (warning) return { text: warningText(warning, width), color: colors.warning };
  return response && { text: response.texts[0], color: colors.accent };
}

type Props = { readonly bindings: readonly Binding[]; readonly entry?: ReactElement };

/** Typed text or a message shares the help line's row, so that nothing above has to move. */
function HelpLine({ bindings, entry }: Props): ReactElement {
  const { width } = usePlan();
  const { view } = useEngine();
  const items = helpItemsOf(bindings);

  if (entry) {
    const room = width - entryPrompt.length - entryWidth - helpSeparator.length;
    return (
      <Box>
        <Text color={colors.accent}>{entryPrompt}</Text>
        {entry}
        <Text color={colors.muted}>{helpSeparator + helpLine(items, room)}</Text>
      </Box>
    );
  }

  const wayOut = helpSeparator + wayOutIn(items);
  const message = messageOf(view, width - wayOut.length);
  return (
    <Box>
      {message && (
        <Text bold color={message.color}>
          {message.text}
        </Text>
      )}
      <Text color={colors.muted}>{message ? wayOut : helpLine(items, width)}</Text>
    </Box>
  );
}

/** The last page takes no keys, so it has no help line. */
export function Footer(props: Props): ReactElement | undefined {
  const { hasFrame } = usePlan();
  const line = useEngine().view.isExiting ? undefined : <HelpLine {...props} />;
  return hasFrame ? <Edge side="bottom">{line}</Edge> : line;
}
