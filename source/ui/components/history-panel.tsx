import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Review } from '../../engine/coach/review.js';
import type { Board } from '../../engine/round/board.js';
import { useLayout } from '../layout/page-layout.js';
import type { RoundLayout } from '../layout/round-layout.js';
import { border } from '../layout/round-layout.js';
import { historyGrid, historyList, latestOrdinals } from '../pictures/history.js';
import { colors } from '../theme.js';
import { Rows } from './rows.js';

type Props = {
  readonly board: Board;
  readonly style: RoundLayout['historyStyle'];
  readonly review?: Review;
  /** A finished round may have more than five. */
  readonly slots: number;
};

/** The latest guesses, though older ones that the review speaks of take the first slots. */
function ordinalsOf({ board, review, slots }: Props): number[] {
  const wanted = new Set([
    ...(review?.keyOrdinals ?? []),
    ...latestOrdinals(board, slots).reverse(),
  ]);
  return [...wanted].slice(0, slots).sort((a, b) => a - b);
}

export function HistoryPanel(props: Props): ReactElement {
  const { board, style, review, slots } = props;
  const { width } = useLayout();
  if (style === 'grid') return <Rows rows={historyGrid(board, width)} />;
  const room = style === 'panel' ? width - border.columns : width;
  const list = <Rows rows={historyList(board, ordinalsOf(props), room, review)} />;
  if (style === 'list') return list;

  const played = board.turns.length;
  const title = slots < played ? `History, ${slots} of ${played} guesses` : 'History';
  return (
    <Box flexDirection="column">
      <Text color={colors.muted}>{`${`╭ ${title} `.padEnd(width - 1, '─')}╮`}</Text>
      <Box borderStyle="round" borderTop={false} borderColor={colors.muted} paddingX={1}>
        {list}
      </Box>
    </Box>
  );
}
