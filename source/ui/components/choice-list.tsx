import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Choice } from '../../engine/flow/menu.js';
import { type Binding, useBindings } from '../input/bindings.js';
import { firstShown } from '../layout/page-layout.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { ScrollMark } from './scroll-mark.js';

export const listHelp: readonly Binding[] = [
  { help: '↑↓ move', isObvious: true },
  { help: 'enter choose' },
];

type Props = {
  readonly choices: readonly Choice[];
  readonly rows: number;
  /** The index that is selected until the player moves. */
  readonly start?: number;
};

/** Where keys run past 9, a digit may be the start of a longer one, so digits only select. */
function typingBindings(
  keys: readonly string[],
  typed: string,
  select: (key: string) => void,
): Binding[] {
  if (keys.every(({ length }) => length === 1)) return [];
  return [...'0123456789'].map((digit) => ({
    characters: digit,
    onPress() {
      const key = [typed + digit, digit].find((each) => keys.includes(each));
      if (key) select(key);
    },
  }));
}

export function ChoiceList({ choices, rows: height, start = 0 }: Props): ReactElement {
  const { dispatch } = useEngine();
  const [{ selected = start, typed = '' }, setSelection] = useState<{
    selected?: number;
    typed?: string;
  }>({});
  const setSelected = (index: number): void => setSelection({ selected: index });
  const keys = choices.map(({ key }) => key);
  const rows = choices.map((choice, index) => ({
    ...choice,
    index,
    shortcut: choice.key,
    choose(): void {
      // A switch worked by its letter leaves the selection where it was.
      if (!choice.action.type.startsWith('toggle')) setSelected(index);
      dispatch(choice.action);
    },
  }));
  const move = (by: number) => (): void => setSelected((selected + by + rows.length) % rows.length);

  useBindings([
    { keys: ['up', 'shift+tab'], characters: 'k', onPress: move(-1) },
    { keys: ['down', 'tab'], characters: 'j', onPress: move(1) },
    { keys: ['enter'], characters: ' ', onPress: rows[selected]?.choose },
    ...typingBindings(keys, typed, (key) =>
      setSelection({ selected: keys.indexOf(key), typed: key }),
    ),
    ...rows.map(({ shortcut, choose }) => ({ characters: shortcut, onPress: choose })),
  ]);

  const shown = rows.length <= height ? rows.length : height - 1;
  const top = firstShown(selected, shown, rows.length);
  const labelWidth = Math.max(...rows.map(({ label }) => label.length));

  const keyWidth = Math.max(...keys.map(({ length }) => length));
  return (
    <Box flexDirection="column" alignSelf="center">
      {rows.slice(top, top + shown).map(({ index, shortcut, label, detail }) => {
        const color = index === selected ? colors.accent : undefined;
        return (
          <Text key={shortcut} wrap="truncate">
            <Text color={color}>{color ? '›' : ' '} </Text>
            <Text color={colors.muted}>{shortcut.padStart(keyWidth)} </Text>
            <Text bold={Boolean(color)} color={color}>
              {label.padEnd(labelWidth + 2)}
            </Text>
            <Text color={colors.muted}>{detail}</Text>
          </Text>
        );
      })}
      <ScrollMark above={top} below={rows.length - top - shown} />
    </Box>
  );
}
