import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Wordings } from '../../engine/round/text.js';
import { type BoardPlan, boardColumnGap, mainWidthOf } from '../layout/board-plan.js';
import { SpareRows, useLayout } from '../layout/page-layout.js';
import { artRows } from '../pictures/big-font.js';
import { historyRows } from '../pictures/history.js';
import { type NumberLine, numberLineRows, tallestNumberLine } from '../pictures/number-line.js';
import { blankRows, firstToFit, type Row, wrapped } from '../pictures/row.js';
import { fewestSlots, latestOrdinals, slotRows } from '../pictures/slots.js';
import { colors } from '../theme.js';
import { FeedbackLine, type Message, messageRows } from './feedback-line.js';
import { HistoryPanel } from './history-panel.js';
import { InputFrame } from './input-frame.js';
import { Rows } from './rows.js';

type Props = NumberLine & {
  readonly plan: BoardPlan;
  readonly art: { readonly text: string; readonly color: string };
  readonly prompt: Wordings;
  /** Where the player answers. */
  readonly children: ReactNode;
  readonly message: Message | undefined;
  /** The coach's lines, the most needed first. */
  readonly coachLines?: readonly string[];
};

/** The number line gets what the feedback and the coach leave, and blank rows set the three apart. */
function statusRows(props: Props, width: number, rows: number): Row[] {
  const spare = new SpareRows(rows - 1);
  const allCoach = (props.coachLines ?? []).flatMap((text) =>
    wrapped({ text, color: colors.good }, width),
  );
  const coach = allCoach.slice(0, spare.takeUpTo(allCoach.length));
  const line = numberLineRows(props, width, 1 + spare.takeUpTo(tallestNumberLine - 1));
  const above = blankRows(spare.takeUpTo(1));
  const below = blankRows(rows - above.length - line.length - coach.length);
  return [...above, ...line, ...below, ...coach].slice(0, Math.max(0, rows));
}

/** A round in progress, with the history beside the input or under it. */
export function BoardLayout(props: Props): ReactElement {
  const { plan, board, art, prompt, children, message } = props;
  const layout = useLayout();
  const { width, isLarge } = layout;
  const { sideWidth, hasBorders, isHistoryTall } = plan;
  const mainWidth = mainWidthOf(plan, layout);
  // The number line keeps a row, and so does the coach.
  const mostFeedback = plan.statusRows - (props.coachLines ? 2 : 1);
  const feedbackHeight = Math.max(1, Math.min(mostFeedback, messageRows(message, width).length));
  const history = (
    <HistoryPanel
      width={sideWidth ?? width}
      hasBorder={hasBorders}
      isSpaced={plan.isHistorySpaced}
      rowsFor={(room) =>
        isLarge
          ? historyRows({ board, ordinals: latestOrdinals(board, fewestSlots) }, room)
          : slotRows(board, room, isHistoryTall)
      }
    />
  );

  return (
    <Box flexDirection="column">
      <Box columnGap={boardColumnGap} alignItems="flex-end">
        <Box width={mainWidth} flexDirection="column">
          {plan.hasArt && (
            <Rows rows={[...artRows(art, mainWidth), ...blankRows(plan.isHistorySpaced ? 2 : 1)]} />
          )}
          <Text wrap="truncate">{firstToFit(prompt, mainWidth)}</Text>
          <InputFrame hasBorder={hasBorders}>{children}</InputFrame>
        </Box>
        {sideWidth && history}
      </Box>
      <FeedbackLine message={message} mostRows={mostFeedback} />
      <Rows rows={statusRows(props, width, plan.statusRows - feedbackHeight)} />
      {!sideWidth && history}
    </Box>
  );
}
