import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/flow/view.js';
import { type Binding, enabledOf } from '../input/bindings.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';
import { Edge } from './edge.js';
import { type HelpItem, helpLine, helpSeparator, warningText, wayOutIn } from './help-line.js';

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

type Alert = { readonly text: string; readonly color: string };

function noticeOf({ notices }: View, width: number): Alert | undefined {
  const [gravest, ...others] = notices;
  return (
    gravest && { text: warningText(gravest.texts, others.length, width), color: colors.warning }
  );
}

function responseOf({ response }: View, width: number): Alert | undefined {
  // A refused number is told of beside its own field.
  if (!response || response.isAboutNumber) return undefined;
  return response.isRefusal
    ? { text: warningText(response.texts, 0, width), color: colors.warning }
    : { text: response.texts[0], color: colors.accent };
}

function AlertText({ text, color }: Alert): ReactElement {
  return (
    <Text bold color={color}>
      {text}
    </Text>
  );
}

type Props = { readonly bindings: readonly Binding[]; readonly entry?: ReactElement };

/** Typed text or an alert shares the help line's row, so that nothing above has to move. */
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
  const room = width - wayOut.length;
  const alert = noticeOf(view, room) ?? responseOf(view, room);
  return (
    <Box>
      {alert && <AlertText {...alert} />}
      <Text color={colors.muted}>{alert ? wayOut : helpLine(items, width)}</Text>
    </Box>
  );
}

/** The last page takes no keys, so it has no help line, but its own save may have failed. */
export function Footer(props: Props): ReactElement | undefined {
  const { hasFrame, width } = usePlan();
  const { view } = useEngine();
  const notice = noticeOf(view, width);
  const line = view.isExiting ? notice && <AlertText {...notice} /> : <HelpLine {...props} />;
  return hasFrame ? <Edge side="bottom">{line}</Edge> : line;
}
