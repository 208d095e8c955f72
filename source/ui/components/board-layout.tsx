import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Board } from '../../engine/round/board.js';
import { useLayout } from '../layout.js';
import { BigNumber } from './big-number.js';
import { HistoryPanel, historyWidth } from './history-panel.js';

type Props = {
  readonly board: Board;
  readonly art: { readonly text: string; readonly color: string };
  /** Goes under the art. */
  readonly children: ReactNode;
  /** Goes right under the children, and may run the whole width. */
  readonly feedback?: ReactNode;
  readonly hasHistory?: boolean;
};

const narrowestMain = 33;
const columnGap = 2;

/** Puts the history beside the main column where the page is wide enough, and under it otherwise. */
export function BoardLayout(props: Props): ReactElement {
  const { board, art, children, feedback, hasHistory = true } = props;
  const { width, gap, has } = useLayout();
  const widthBeside = width - historyWidth(board) - columnGap;
  const isBeside = hasHistory && has('tall-history') && widthBeside >= narrowestMain;
  const mainWidth = isBeside ? widthBeside : width;

  return (
    <Box flexDirection="column">
      <Box columnGap={columnGap} alignItems="flex-end">
        <Box width={mainWidth} flexDirection="column" rowGap={gap}>
          {has('art') && <BigNumber {...art} width={mainWidth} />}
          <Box flexDirection="column">{children}</Box>
        </Box>
        {isBeside && <HistoryPanel board={board} width={historyWidth(board)} />}
      </Box>
      {feedback}
      {hasHistory && !isBeside && <HistoryPanel board={board} width={width} />}
    </Box>
  );
}
