import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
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

export function ChoiceList({ choices, selected }: ListProps): ReactElement {
  return (
    <Box columnGap={2}>
      <Box flexDirection="column">
        {choices.map((choice) => (
          <ChoiceRow key={choice.key} choice={choice} selected={selected} />
        ))}
      </Box>
      <Text color={colors.muted}>{choices.map(({ detail }) => detail).join('\n')}</Text>
    </Box>
  );
}
