import { Text, Transform } from 'ink';
import TextInput, { type Props as TextInputProps } from 'ink-text-input';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { entryWindow } from '../input/entry-window.js';
import { asFieldText, edited, isForTextInput, type Line, linesOf } from '../input/line-editor.js';
import { type Press, type PressName, useKeys } from '../input/use-keys.js';
import { usePaste } from '../input/use-paste.js';
import { usePlan } from '../use-plan.js';

// ink-text-input holds an entry's cursor, and handles typing, Backspace, ←, → and Enter. This adds
// what a shell's line has besides: Home, End, Delete and the Ctrl keys, pastes, keys that stand for a
// word, and a window on an entry that is too long for its box.
//
// Those need to know where the cursor is and to move it, and ink-text-input allows neither. So this
// keeps a second cursor, which follows the first by watching ← and →. It is held as the length of the
// text after it, which typing does not change. To move the first, it mounts a new TextInput.

/** Every `useInput` hears each key, in order. This is placed before TextInput, to hear it first. */
function KeyWatcher({ onPress }: { readonly onPress: (press: Press) => void }): null {
  useKeys(onPress, usePlan().isShown);
  return null;
}

/** TextInput has no way to set its cursor, so it is first given only the text before the caret. */
function TextInputAt({
  caret,
  value,
  ...props
}: TextInputProps & { readonly caret: number }): ReactElement {
  const [firstValue, setFirstValue] = useState(
    caret < value.length ? value.slice(0, caret) : undefined,
  );
  useLayoutEffect(() => setFirstValue(undefined), []);
  return <TextInput {...props} value={firstValue ?? value} />;
}

/** Keys that put a whole word in the field, in place of what it holds. */
type Shortcuts = Partial<Record<PressName, string>>;

export type TextFieldProps = {
  readonly value: string;
  readonly width: number;
  readonly shortcuts?: Shortcuts;
  readonly onChange: (value: string) => void;
  readonly onSubmit?: (value: string) => void;
  /** Takes the finished lines of a paste. Without it, only a paste's first line is used. */
  readonly onSubmitAll?: (values: readonly string[]) => void;
};

export function TextField({
  value,
  width,
  shortcuts,
  onChange,
  onSubmit,
  onSubmitAll,
}: TextFieldProps): ReactElement {
  const { isShown } = usePlan();
  const [lengthAfter, setLengthAfter] = useState(0);
  const [rewrites, setRewrites] = useState(0);
  const isTextInputsKey = useRef(true);
  const caret = value.length - lengthAfter;
  const line = { before: value.slice(0, caret), after: value.slice(caret) };

  /** Mounts a new TextInput, since the old one's cursor would be in the wrong place. */
  function rewrite({ before, after }: Line): void {
    setLengthAfter(after.length);
    setRewrites(rewrites + 1);
    if (before + after !== value) onChange(before + after);
  }

  function takeOutsideText(beforeCaret: string): void {
    const [first = '', ...later] = linesOf(beforeCaret);
    const last = later.pop();
    if (last === undefined || !onSubmitAll) {
      rewrite({ ...line, before: asFieldText(first) });
    } else {
      rewrite({ before: '', after: '' });
      onSubmitAll([first + line.after, ...later]);
      if (last) onChange(asFieldText(last));
    }
  }

  function watch(press: Press): void {
    const word = shortcuts?.[press.name];
    isTextInputsKey.current = isForTextInput(line, press);
    if (press.name === 'ctrl+d' && value === '') onSubmit?.('quit');
    else if (word) rewrite({ before: word, after: '' });
    else if (!isTextInputsKey.current) rewrite(edited(line, press));
    else if (press.name === 'left') setLengthAfter(lengthAfter + 1);
    else if (press.name === 'right') setLengthAfter(lengthAfter - 1);
  }

  function change(next: string): void {
    if (!isTextInputsKey.current) return;
    const before = next.slice(0, next.length - lengthAfter);
    if (before === asFieldText(before)) onChange(next);
    else takeOutsideText(before);
  }

  function submit(text: string): void {
    rewrite({ before: text, after: '' });
    onSubmit?.(text);
  }

  usePaste((text) => takeOutsideText(line.before + text));

  return (
    <Text>
      <KeyWatcher onPress={watch} />
      <Transform transform={(drawn) => entryWindow(drawn, width)}>
        <TextInputAt
          key={rewrites}
          caret={caret}
          value={value}
          focus={isShown}
          onChange={change}
          onSubmit={submit}
        />
      </Transform>
    </Text>
  );
}
