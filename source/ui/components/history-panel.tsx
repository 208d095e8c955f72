import chalk from 'chalk';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Board } from '../../engine/round/board.js';
import { borderColumns, type Plan } from '../plan.js';
import { colors, paint } from '../theme.js';
import { usePlan } from '../use-plan.js';
import { Edge } from './edge.js';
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
  slotCount,
  slotWidth,
} from './history-rows.js';

/** Three cells of this width fit across the smallest page. */
const narrowestCell = 13;

/** In a list, a space follows the marker. */
const markerColumns = 2;

function cellWidthFor(board: Board): number {
  return Math.max(narrowestCell, slotWidth(board) + columnGap);
}

/** The rows that the panel takes. */
export function historyHeight(board: Board, plan: Plan): number {
  const { width, hasHistoryList, hasHistoryTitle, hasFrame, airInLists } = plan;
  if (!hasHistoryList) return Math.ceil(slotCount / Math.floor(width / cellWidthFor(board)));
  const listRows = slotCount + (slotCount - 1) * airInLists;
  const bottomEdge = hasFrame ? 1 : 0;
  return (hasHistoryTitle ? 1 : 0) + listRows + bottomEdge;
}

/** Five slots for the guesses, as fully as the page has room for. */
export function HistoryPanel(history: History): ReactElement {
  const { hasFrame, hasHistoryList } = usePlan();
  if (hasFrame) return <BorderedList {...history} />;
  return hasHistoryList ? <BareList {...history} /> : <SideBySide {...history} />;
}

function BorderedList(history: History): ReactElement {
  const { width } = usePlan();
  return (
    <Box flexShrink={0} flexDirection="column">
      <Edge side="top" end={scaleText(history)} endColor={colors.muted}>
        <Text color={colors.muted} wrap="truncate">
          {historyTitle(history.board)}
        </Text>
      </Edge>
      <Box borderStyle="round" borderColor={colors.muted} borderTop={false} paddingX={1}>
        <Rows history={history} width={width - borderColumns} />
      </Box>
    </Box>
  );
}

function BareList(history: History): ReactElement {
  const { width, hasHistoryTitle } = usePlan();
  return (
    <>
      {hasHistoryTitle && (
        <Box flexShrink={0} justifyContent="flex-end">
          <Text color={colors.muted}>{scaleText(history)}</Text>
        </Box>
      )}
      <Rows history={history} width={width} />
    </>
  );
}

function SideBySide(history: History): ReactElement {
  const cellWidth = cellWidthFor(history.board);
  return (
    <Box flexShrink={0} flexWrap="wrap">
      {ordinalsShown(history).map((ordinal) => (
        <Box key={ordinal} width={cellWidth}>
          <Text>{markedSlotText(slotAt(history, ordinal, { isBrief: true }), '')}</Text>
        </Box>
      ))}
    </Box>
  );
}

type RowsProps = { readonly history: History; readonly width: number };

function Rows({ history, width }: RowsProps): ReactElement {
  const { hasFrame, airInLists } = usePlan();
  const columns = columnsOf(history, { width: width - markerColumns, hasNoun: hasFrame });
  return (
    <Box width={width} flexShrink={0} flexDirection="column" rowGap={airInLists}>
      {ordinalsShown(history).map((ordinal) => (
        <Row key={ordinal} history={history} columns={columns} ordinal={ordinal} />
      ))}
    </Box>
  );
}

type RowProps = { readonly history: History; readonly columns: Columns; readonly ordinal: number };

/** A row is one Text, since Ink lays out and draws every node again at each key. */
function Row({ history, columns, ordinal }: RowProps): ReactElement {
  const { bar, count, remark } = detailsAt(history, ordinal, columns);
  const slot = markedSlotText(slotAt(history, ordinal, { isBrief: false }), ' ');
  const parts = [slot, bar, count, remark && paint(remark.text, remark.color)];
  return <Text wrap="truncate">{parts.filter(Boolean).join(' '.repeat(columnGap))}</Text>;
}

function markerOf(slot: Slot): string {
  if (slot.kind !== 'played') return ' ';
  if (slot.isMarked) return paint(chalk.bold('›'), colors.accent);
  return slot.followsGap ? paint('…', colors.muted) : ' ';
}

/** Every slot keeps a cell for the marker, so that looking back moves nothing. */
function markedSlotText(slot: Slot, gap: string): string {
  return markerOf(slot) + gap + slotText(slot);
}

function slotText(slot: Slot): string {
  switch (slot.kind) {
    case 'played': {
      const { label, guess, look, isMarked } = slot;
      const name = isMarked
        ? paint(chalk.bold(`${label} ${guess}`), colors.accent)
        : `${paint(label, colors.muted)} ${chalk.bold(guess)}`;
      return `${name} ${paint(look.glyph, look.color)}`;
    }
    case 'to-come':
      return paint(`${slot.label} ${slot.text}`, colors.muted);
    case 'beyond-limit':
      return ' ';
  }
}
