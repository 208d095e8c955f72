import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { colors } from '../theme.js';
import { borderColumns, shrinkOrder, usePlan } from '../use-plan.js';
import {
  type Columns,
  columnGap,
  columnsOf,
  detailsAt,
  type History,
  historyTitle,
  ordinalsShown,
  type Slot,
  scaleText,
  slotAt,
  slotWidth,
} from './history-rows.js';

/** With fewer rows than this on the page, the slots stand side by side. */
const fewestRowsForList = 13;
/** Three cells of this width fit across the smallest page. */
const narrowestCell = 13;

/** Five slots for the guesses, as fully as the page has room for. */
export function HistoryPanel(history: History): ReactElement {
  const { height, isRoomy } = usePlan();
  if (isRoomy) return <BorderedList {...history} />;
  return height < fewestRowsForList ? <SideBySide {...history} /> : <BareList {...history} />;
}

function BorderedList(history: History): ReactElement {
  const { width } = usePlan();
  const scale = scaleText(history);
  return (
    <Box
      flexShrink={0}
      flexDirection="column"
      borderStyle="round"
      borderColor={colors.muted}
      paddingX={1}
    >
      {/* The negative margins put these words on the border. */}
      <Box marginTop={-1} marginX={-1} justifyContent="space-between">
        <Text color={colors.muted}> {historyTitle(history.board)} </Text>
        {scale && <Text color={colors.muted}> {scale} </Text>}
      </Box>
      <Rows history={history} width={width - borderColumns} />
    </Box>
  );
}

/** With no border to stand on, the scale takes a row while one is spare. */
function BareList(history: History): ReactElement {
  const { width } = usePlan();
  return (
    <>
      <Box flexShrink={shrinkOrder.first} justifyContent="flex-end" overflowY="hidden">
        <Text color={colors.muted}>{scaleText(history)}</Text>
      </Box>
      <Rows history={history} width={width} />
    </>
  );
}

function SideBySide(history: History): ReactElement {
  const cellWidth = Math.max(narrowestCell, slotWidth(history.board) + columnGap);
  return (
    <Box flexShrink={0} flexWrap="wrap">
      {ordinalsShown(history).map((ordinal) => (
        <Box key={ordinal} width={cellWidth}>
          <SlotText slot={slotAt(history, ordinal, { isBrief: true })} />
        </Box>
      ))}
    </Box>
  );
}

type RowsProps = { readonly history: History; readonly width: number };

function Rows({ history, width }: RowsProps): ReactElement {
  const { isRoomy, isTall } = usePlan();
  const columns = columnsOf(history, { width, hasNoun: isRoomy });
  return (
    <Box flexShrink={0} flexDirection="column" rowGap={isTall ? 1 : 0}>
      {ordinalsShown(history).map((ordinal) => (
        <Row key={ordinal} history={history} columns={columns} ordinal={ordinal} />
      ))}
    </Box>
  );
}

type RowProps = { readonly history: History; readonly columns: Columns; readonly ordinal: number };

function Row({ history, columns, ordinal }: RowProps): ReactElement {
  const { bar, count, remark } = detailsAt(history, ordinal, columns);
  return (
    <Box columnGap={columnGap}>
      <SlotText slot={slotAt(history, ordinal, { isBrief: false })} />
      {bar && <Text>{bar}</Text>}
      {count && <Text>{count}</Text>}
      {remark && (
        <Text color={remark.color} wrap="truncate">
          {remark.text}
        </Text>
      )}
    </Box>
  );
}

function SlotText({ slot }: { readonly slot: Slot }): ReactElement {
  switch (slot.kind) {
    case 'played':
      return (
        <Text>
          <Text color={colors.muted}>{slot.label}</Text> <Text bold>{slot.guess}</Text>{' '}
          <Text color={slot.look.color}>{slot.look.glyph}</Text>
        </Text>
      );
    case 'to-come':
      return (
        <Text color={colors.muted}>
          {slot.label} {slot.text}
        </Text>
      );
    case 'beyond-limit':
      return <Text> </Text>;
  }
}
