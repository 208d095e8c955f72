import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Choice } from '../../engine/flow/menu.js';
import { colors } from '../theme.js';
import { usePlan } from '../use-plan.js';

type RowProps = {
  readonly choice: Choice;
  readonly selected?: Choice;
  readonly keyWidth?: number;
  /** The label's colour while it is not selected. */
  readonly color?: string;
};

function ChoiceRow({ choice, selected, keyWidth = 1, color }: RowProps): ReactElement {
  const isSelected = choice.key === selected?.key;
  return (
    <Text bold={isSelected} color={isSelected ? colors.accent : color}>
      {isSelected ? '›' : ' '} <Text color={colors.muted}>{choice.key.padStart(keyWidth)}</Text>{' '}
      {choice.label}
    </Text>
  );
}

type Props = { readonly choices: readonly Choice[]; readonly selected?: Choice };

export function ChoiceList({ choices, selected }: Props): ReactElement {
  const { airInLists } = usePlan();
  const keyWidth = Math.max(...choices.map(({ key }) => key.length));

  return (
    <Box flexShrink={0} columnGap={2}>
      <Box flexDirection="column" rowGap={airInLists} flexShrink={0}>
        {choices.map((choice) => (
          <ChoiceRow key={choice.key} choice={choice} selected={selected} keyWidth={keyWidth} />
        ))}
      </Box>
      <Text color={colors.muted}>
        {choices.map(({ detail }) => detail).join('\n'.repeat(1 + airInLists))}
      </Text>
    </Box>
  );
}

/** The lesser choices, side by side under a list. */
export function ChoiceLine({ choices, selected }: Props): ReactElement {
  return (
    <Box columnGap={1}>
      {choices.map((choice) => (
        <ChoiceRow key={choice.key} choice={choice} selected={selected} color={colors.muted} />
      ))}
    </Box>
  );
}
