import { Box, type DOMElement, measureElement, Text } from 'ink';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { Choice } from '../../engine/flow/menu.js';
import { colors } from '../theme.js';
import { shrinkOrder, usePlan } from '../use-plan.js';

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
  const air = usePlan().isTall ? 1 : 0;
  const rowsFor = (count: number): number => count * (1 + air) - air;
  const box = useRef<DOMElement>(null);
  const [height, setHeight] = useState(rowsFor(choices.length));
  useLayoutEffect(() => {
    const measured = measureElement(box.current as DOMElement).height;
    // A page that is hidden in a small window measures nothing.
    if (measured > 0) setHeight(measured);
  });

  const room = Math.ceil(height / (1 + air));
  const index = choices.findIndex(({ key }) => key === selected?.key);
  const keyWidth = Math.max(...choices.map(({ key }) => key.length));
  const hidden = choices.length - room;
  const top = Math.max(0, Math.min(index - Math.floor(room / 2), hidden));
  const shown = choices.slice(top, top + room);

  return (
    <Box
      ref={box}
      height={rowsFor(choices.length)}
      flexShrink={shrinkOrder.early}
      columnGap={2}
      overflowY="hidden"
    >
      <Box flexDirection="column" rowGap={air} flexShrink={0} alignSelf="flex-start">
        {shown.map((choice) => (
          <ChoiceRow key={choice.key} choice={choice} selected={selected} keyWidth={keyWidth} />
        ))}
      </Box>
      <Text color={colors.muted}>
        {shown.map(({ detail }) => detail).join('\n'.repeat(1 + air))}
      </Text>
      {hidden > 0 && (
        <Box flexDirection="column" justifyContent="space-between">
          <Text color={colors.accent}>{top > 0 ? '↑' : ' '}</Text>
          <Text color={colors.accent}>{top < hidden ? '↓' : ' '}</Text>
        </Box>
      )}
    </Box>
  );
}
