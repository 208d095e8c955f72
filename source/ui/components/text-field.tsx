import { Text, useStdin } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import { clipEntry, isTooLong } from '../../engine/round/entry.js';
import { printable } from '../../engine/round/messages.js';
import { useKeys } from '../keyboard.js';
import { colors } from '../theme.js';

type Props = {
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly onSubmit: (value: string) => void;
};

/** Deleting an emoji, TextInput removes only half of it. */
const halfCharacter = /\p{Surrogate}$/u;

/** ink-text-input, fed only the keys that it handles well: text, Backspace and Enter. */
export function TextField({ value, onChange, onSubmit }: Props): ReactElement {
  const { stdin } = useStdin();

  useKeys('field', (key) => {
    const isFull = isTooLong(value);
    // The end of an over-long entry is gone, so Backspace cannot step back through it.
    if (key.name === 'ctrl+u' || (key.name === 'backspace' && isFull)) onChange('');
    else if (key.name === 'backspace') stdin.write('\x7f');
    else if (key.name === 'enter') stdin.write('\r');
    else if (key.name === 'text' && !isFull) stdin.write(printable(clipEntry(key.text)));
    else return false;
    return true;
  });

  return (
    <Text wrap="truncate-start">
      <TextInput
        // A new value gets a new TextInput, whose cursor starts at the end and cannot stray.
        key={value}
        value={value}
        showCursor={false}
        onChange={(next) => onChange(isTooLong(next) ? next : next.replace(halfCharacter, ''))}
        onSubmit={onSubmit}
      />
      {/* A glyph, not inverse video, so that it is still there without colour. */}
      <Text color={colors.accent}>█</Text>
    </Text>
  );
}
