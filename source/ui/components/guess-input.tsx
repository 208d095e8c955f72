import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Binding } from '../input/bindings.js';
import { colors } from '../theme.js';
import { TextField } from './text-field.js';

type Props = {
  readonly value: string;
  readonly width: number;
  /** A quiet word about what is typed so far. */
  readonly remark: string | undefined;
  readonly whenEmpty: readonly Binding[];
  readonly onChange: (value: string) => void;
  readonly onSubmit: (value: string) => void;
  readonly onSubmitAll: (values: readonly string[]) => void;
};

export function GuessInput({ remark, width, ...field }: Props): ReactElement {
  const fieldWidth = width - '› '.length - (remark ? remark.length + 1 : 0);
  return (
    <>
      <Text color={colors.accent}>›</Text>
      <Box width={fieldWidth}>
        <TextField {...field} width={fieldWidth} />
      </Box>
      {remark && <Text color={colors.warning}>{remark}</Text>}
    </>
  );
}
