import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { colors } from '../theme.js';
import { TextField } from './text-field.js';

type Props = {
  readonly value: string;
  /** A quiet word about what is typed so far. */
  readonly remark: string | undefined;
  readonly onChange: (value: string) => void;
  readonly onSubmit: (value: string) => void;
};

export function GuessInput({ remark, ...field }: Props): ReactElement {
  return (
    <>
      <Box flexShrink={0}>
        <Text color={colors.accent}>›</Text>
      </Box>
      <Box flexGrow={1} flexBasis={0}>
        <TextField {...field} />
      </Box>
      {remark && (
        <Box flexShrink={0}>
          <Text color={colors.warning}>{remark}</Text>
        </Box>
      )}
    </>
  );
}
