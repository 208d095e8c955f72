import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Board } from '../../engine/round/board.js';
import { useLayout } from '../layout.js';
import { answerLooks, colors } from '../theme.js';

const slotCount = 5;
const widestAnswer = '▲ go higher'.length;
const borderAndPadding = 4;

function columnWidths({ rules, turns }: Board): { ordinal: number; guess: number } {
  return {
    ordinal: String(rules.guesses ?? Math.max(turns.length, 10)).length,
    guess: Math.max(3, String(rules.max).length),
  };
}

function slotWidth(board: Board, isTerse = false): number {
  const { ordinal, guess } = columnWidths(board);
  return ordinal + 1 + guess + 1 + (isTerse ? 1 : widestAnswer);
}

export function historyWidth(board: Board): number {
  return Math.max(slotWidth(board) + borderAndPadding, 24);
}

type SlotProps = { readonly board: Board; readonly ordinal: number; readonly isTerse: boolean };

function Slot({ board, ordinal, isTerse }: SlotProps): ReactElement {
  const widths = columnWidths(board);
  if (ordinal > (board.rules.guesses ?? ordinal)) {
    return <Text color={colors.muted}>{'╌'.repeat(slotWidth(board, isTerse))}</Text>;
  }
  const turn = board.turns[ordinal - 1];
  const look = turn && answerLooks[turn.answer];
  return (
    <Text>
      <Text color={colors.muted}>{String(ordinal).padStart(widths.ordinal)} </Text>
      <Text bold={Boolean(turn)} color={turn ? undefined : colors.muted}>
        {String(turn?.guess ?? '·').padStart(widths.guess)}
      </Text>
      {look && (
        <Text color={look.color}> {isTerse ? look.glyph : `${look.glyph} ${look.label}`}</Text>
      )}
    </Text>
  );
}

type Props = { readonly board: Board; readonly width: number };

/** Always five slots: the latest five guesses, with slots beyond the limit struck out. */
export function HistoryPanel({ board, width }: Props): ReactElement {
  const { has } = useLayout();
  const first = Math.max(1, board.turns.length - slotCount + 1);
  const ordinals = Array.from({ length: slotCount }, (_, index) => first + index);
  const columns = has('tall-history') ? [ordinals] : [ordinals.slice(0, 3), ordinals.slice(3)];
  const isTerse = slotWidth(board) >= width / columns.length;

  const slots = columns.map((column) => (
    <Box key={column[0]} flexDirection="column" flexGrow={1} flexBasis={0}>
      {column.map((ordinal) => (
        <Slot key={ordinal} board={board} ordinal={ordinal} isTerse={isTerse} />
      ))}
    </Box>
  ));

  if (!has('borders')) return <Box width={width}>{slots}</Box>;
  return (
    <Box width={width} flexDirection="column">
      <Text color={colors.muted}>{`${'╭ History '.padEnd(width - 1, '─')}╮`}</Text>
      <Box borderStyle="round" borderTop={false} borderColor={colors.muted} paddingX={1}>
        {slots}
      </Box>
    </Box>
  );
}
