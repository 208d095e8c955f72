import { Box, type DOMElement, measureElement, Text } from 'ink';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { Choice } from '../../engine/flow/menu.js';
import { colors } from '../theme.js';

type RowProps = {
  readonly choice: Choice;
  readonly selected?: Choice;
  readonly keyWidth?: number;
  /** The label's colour while it is not selected. */
  readonly color?: string;
};

export function ChoiceRow({ choice, selected, keyWidth = 1, color }: RowProps): ReactElement {
  const isSelected = choice.key === selected?.key;
  return (
    <Text bold={isSelected} color={isSelected ? colors.accent : color}>
      {isSelected ? '›' : ' '} <Text color={colors.muted}>{choice.key.padStart(keyWidth)}</Text>{' '}
      {choice.label}
    </Text>
  );
}

type ListProps = { readonly choices: readonly Choice[]; readonly selected?: Choice };

/** The list is the first to shrink when rows run short, and then it scrolls to the selected row. */
export function ChoiceList({ choices, selected }: ListProps): ReactElement {
  const box = useRef<DOMElement>(null);
  const [rows, setRows] = useState(choices.length);
  useLayoutEffect(() => setRows(measureElement(box.current as DOMElement).height || rows));
  const index = choices.findIndex(({ key }) => key === selected?.key);
  const keyWidth = Math.max(...choices.map(({ key }) => key.length));
  const hidden = choices.length - rows;
  const top = Math.max(0, Math.min(index - Math.floor(rows / 2), hidden));
  const shown = choices.slice(top, top + rows);
  const arrows = `${top > 0 ? '↑' : ' '}${'\n'.repeat(rows - 1)}${top < hidden ? '↓' : ' '}`;

  return (
    <Box ref={box} height={choices.length} flexShrink={1000} columnGap={2} overflowY="hidden">
      <Box flexDirection="column" flexShrink={0} alignSelf="flex-start">
        {shown.map((choice) => (
          <ChoiceRow key={choice.key} choice={choice} selected={selected} keyWidth={keyWidth} />
        ))}
      </Box>
      <Text color={colors.muted}>{shown.map(({ detail }) => detail).join('\n')}</Text>
      {hidden > 0 && <Text color={colors.accent}>{arrows}</Text>}
    </Box>
  );
}
