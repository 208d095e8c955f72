import type { ComponentProps, ReactElement } from 'react';
import { type Binding, backBinding } from '../input/bindings.js';
import { useDraft } from '../input/draft.js';
import { asFieldText, linesOf } from '../input/line-editor.js';
import { usePaste } from '../input/use-paste.js';
import { useEngine } from '../use-engine.js';
import { entryWidth } from './footer.js';
import { Page } from './page.js';
import { TextField } from './text-field.js';

// Letters and digits do nothing until Enter, on every page. Where a page has no box for them, they
// show in the help line's row.

/** With text typed, characters are only text, and a key that has another job clears it. */
function whileTyping(bindings: readonly Binding[], clear: () => void): Binding[] {
  const jobs = bindings.map<Binding>(({ keys, help, onPress }) => ({
    keys,
    help: keys?.includes('enter') ? (help ?? 'enter send') : undefined,
    onPress(press) {
      clear();
      onPress?.(press);
    },
  }));
  return [
    ...jobs,
    { keys: ['esc', 'up', 'down', 'left', 'right'], help: 'esc clear', onPress: clear },
  ];
}

/** Enter sends the text to the engine, unless the page has a binding of its own for Enter. */
export function BoxlessPage({ bindings, ...page }: ComponentProps<typeof Page>): ReactElement {
  const engine = useEngine();
  const [text, setText] = useDraft();

  /** The field takes over once there is any text. */
  function begin(typed: string): void {
    const [firstLine = ''] = linesOf(typed);
    if (text === '') setText(asFieldText(firstLine).trimStart());
  }
  usePaste(begin);

  const send: Binding = {
    keys: ['enter'],
    onPress: () => engine.dispatch({ type: 'submit', text }),
  };
  const own = bindings.some(({ keys }) => keys?.includes('enter')) ? bindings : [...bindings, send];
  const whileEmpty: Binding[] = [
    ...own,
    backBinding(engine),
    { keys: ['ctrl+d'], onPress: () => engine.dispatch({ type: 'quit' }) },
    { keys: ['text'], onPress: (press) => begin(press.text) },
  ];
  const entry = <TextField value={text} width={entryWidth} onChange={setText} />;

  return text ? (
    <Page {...page} entry={entry} bindings={whileTyping(own, () => setText(''))} />
  ) : (
    <Page {...page} bindings={whileEmpty} />
  );
}
