import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Row } from '../pictures/row.js';
import { colors } from '../theme.js';
import { Rows } from './rows.js';

/** The rows and the columns that its border takes. */
export const panelBorder = { rows: 2, columns: 4 } as const;

type Props = {
  readonly title?: string;
  readonly width: number;
  readonly hasBorder: boolean;
  /** Leaves a blank row between slots. */
  readonly isSpaced?: boolean;
  readonly rowsFor: (width: number) => readonly Row[];
};

export function HistoryPanel(props: Props): ReactElement {
  const { title = 'History', width, hasBorder, isSpaced, rowsFor } = props;
  const slots = rowsFor(hasBorder ? width - panelBorder.columns : width);
  const rows = isSpaced ? slots.flatMap((row): Row[] => [[], row]).slice(1) : slots;
  if (!hasBorder)
    return (
      <Box width={width}>
        <Rows rows={rows} />
      </Box>
    );
  return (
    <Box width={width} flexDirection="column">
      <Text color={colors.muted}>{`${`╭ ${title} `.padEnd(width - 1, '─')}╮`}</Text>
      <Box borderStyle="round" borderTop={false} borderColor={colors.muted} paddingX={1}>
        <Rows rows={rows} />
      </Box>
    </Box>
  );
}
