import { Box, Text, useStdin } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactElement, useState } from 'react';
import { useCaret } from '../host/caret.js';
import { useKeys } from '../input/keyboard.js';
import { edited, fieldText, type Line, withInserted } from '../input/line-editor.js';
import { windowOn } from '../input/line-window.js';
import { colors } from '../theme.js';

type Props = {
  readonly value: string;
  readonly width: number;
  readonly onChange: (value: string) => void;
  readonly onSubmit: (value: string) => void;
  /** Takes the finished lines of a paste. Without it, only a paste's first line is used. */
  readonly onSubmitAll?: (values: readonly string[]) => void;
};

/** ink-text-input holds the text before the caret, and takes the typing and Enter. */
export function TextField({ value, width, onChange, onSubmit, onSubmitAll }: Props): ReactElement {
  const { stdin } = useStdin();
  const [lengthAfter, setLengthAfter] = useState(0);
  const caret = Math.max(0, value.length - lengthAfter);
  const line = { before: value.slice(0, caret), after: value.slice(caret) };
  const shown = windowOn(line, width);
  const box = useCaret(shown.column);

  function change({ before, after }: Line): void {
    setLengthAfter(after.length);
    onChange(before + after);
  }

  function paste(text: string): void {
    const [first = '', ...later] = text.split(/\r\n?|\n/);
    const last = later.pop();
    if (last === undefined || !onSubmitAll) {
      change(withInserted(line, first));
    } else {
      onSubmitAll([line.before + first + line.after, ...later]);
      change({ before: fieldText(last), after: '' });
    }
  }

  function submit(): void {
    setLengthAfter(0);
    onSubmit(value);
  }

  useKeys('field', (key) => {
    // On an empty line it quits, as it does in a shell.
    if (key.name === 'ctrl+d' && value === '') return false;
    const next = edited(line, key);
    if (next) change(next);
    else if (key.name === 'paste') paste(key.text);
    else if (key.name === 'text') stdin.write(fieldText(key.text));
    else if (key.name === 'enter') stdin.write('\r');
    else return false;
    return true;
  });

  return (
    <Box ref={box} flexShrink={0}>
      <Text>
        <TextInput
          // A new value gets a new TextInput, whose cursor starts at the end and cannot stray.
          key={shown.before}
          value={shown.before}
          showCursor={false}
          onChange={(next) => change(withInserted(line, next.slice(shown.before.length)))}
          onSubmit={submit}
        />
        {shown.after || <Text color={colors.accent}>_</Text>}
      </Text>
    </Box>
  );
}
