import type { ComponentProps, ReactElement } from 'react';
import { type Binding, backBinding } from '../input/bindings.js';
import { useDraft } from '../input/draft.js';
import { asFieldText, linesOf } from '../input/line-editor.js';
import type { Press } from '../input/use-keys.js';
import { usePaste } from '../input/use-paste.js';
import { useEngine } from '../use-engine.js';
import { entryWidth } from './footer.js';
import { Page } from './page.js';
import { TextField } from './text-field.js';

// Letters and digits do nothing until Enter, on every page. Where a page has no box for them, they
// show in the help line's row.

type Props = Omit<ComponentProps<typeof Page>, 'bindings' | 'entry'> & {
  /** The page's own keys, besides Enter and Esc. */
  readonly bindings?: readonly Binding[];
  /** What the help line says of Enter. */
  readonly submitHelp?: string;
  /** What Enter does, if not to send the text to the engine as it is. */
  readonly onSubmit?: () => void;
};

export function BoxlessPage({ bindings = [], submitHelp, onSubmit, ...page }: Props): ReactElement {
  const engine = useEngine();
  const [text, setText] = useDraft();
  const clear = (): void => setText('');

  function submit(): void {
    clear();
    if (onSubmit) onSubmit();
    else engine.dispatch({ type: 'submit', text });
  }

  /** The field takes over once there is any text. */
  function begin(typed: string): void {
    const [firstLine = ''] = linesOf(typed);
    if (text === '') setText(asFieldText(firstLine).trimStart());
  }
  usePaste(begin);

  if (text === '') {
    const whileEmpty: Binding[] = [
      ...bindings,
      { keys: ['enter'], help: submitHelp, onPress: submit },
      backBinding(engine),
      { keys: ['ctrl+d'], onPress: () => engine.dispatch({ type: 'quit' }) },
      { keys: ['text'], onPress: (press) => begin(press.text) },
    ];
    return <Page {...page} bindings={whileEmpty} />;
  }

  /** With text typed, characters are only text, and a key that has another job clears it first. */
  function afterClearing({ keys, isEnabled, onPress }: Binding): Binding {
    function clearAndAct(press: Press): void {
      clear();
      onPress?.(press);
    }
    return { keys, isEnabled, onPress: clearAndAct };
  }

  const whileTyping: Binding[] = [
    ...bindings.map(afterClearing),
    { keys: ['enter'], help: submitHelp ?? 'enter send', onPress: submit },
    { keys: ['esc', 'up', 'down', 'left', 'right'], help: 'esc clear', onPress: clear },
  ];
  const entry = <TextField value={text} width={entryWidth} onChange={setText} />;
  return <Page {...page} bindings={whileTyping} entry={entry} />;
}
