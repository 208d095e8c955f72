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

type ListProps = {
  readonly choices: readonly Choice[];
  readonly selected?: Choice;
  /** The rows that the page can spare. A list that needs more scrolls to the selected row. */
  readonly rows: number;
};

export function ChoiceList({ choices, selected, rows }: ListProps): ReactElement {
  const { airInLists } = usePlan();
  const room = Math.ceil(rows / (1 + airInLists));
  const index = choices.findIndex(({ key }) => key === selected?.key);
  const keyWidth = Math.max(...choices.map(({ key }) => key.length));
  const hidden = choices.length - room;
  const top = Math.max(0, Math.min(index - Math.floor(room / 2), hidden));
  const shown = choices.slice(top, top + room);

  return (
    <Box flexShrink={0} columnGap={2}>
      <Box flexDirection="column" rowGap={airInLists} flexShrink={0}>
        {shown.map((choice) => (
          <ChoiceRow key={choice.key} choice={choice} selected={selected} keyWidth={keyWidth} />
        ))}
      </Box>
      <Text color={colors.muted}>
        {shown.map(({ detail }) => detail).join('\n'.repeat(1 + airInLists))}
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

type LineProps = { readonly choices: readonly Choice[]; readonly selected?: Choice };

/** The lesser choices, side by side under a list. */
export function ChoiceLine({ choices, selected }: LineProps): ReactElement {
  return (
    <Box columnGap={1}>
      {choices.map((choice) => (
        <ChoiceRow key={choice.key} choice={choice} selected={selected} color={colors.muted} />
      ))}
    </Box>
  );
}
