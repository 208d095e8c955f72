import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Review } from '../../engine/coach/review.js';
import type { Run } from '../../engine/flow/state.js';
import { questionTexts } from '../../engine/flow/view.js';
import type { Board } from '../../engine/round/board.js';
import type { Wordings } from '../../engine/round/text.js';
import type { Binding, Guard } from '../input/bindings.js';
import { useLayout } from '../layout/page-layout.js';
import { border, figureGap, roundLayoutFor } from '../layout/round-layout.js';
import { artRows } from '../pictures/big-font.js';
import { roundGauges, runGauges } from '../pictures/gauges.js';
import { historySlots } from '../pictures/history.js';
import type { Span } from '../pictures/row.js';
import { accented, firstToFit } from '../pictures/row.js';
import type { Look } from '../theme.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import type { Message } from './feedback-line.js';
import { FeedbackLine, messageRows } from './feedback-line.js';
import { Header } from './header.js';
import { HistoryPanel } from './history-panel.js';
import { Page } from './page.js';
import { Rows } from './rows.js';

/** What the page leaves for a screen to fill, between the feedback and the history. */
export type Room = {
  readonly width: number;
  readonly rows: number;
  /** Rows to leave blank at the top if they can be spared, so a short feedback line moves nothing. */
  readonly slack: number;
};

/** What goes in the room, and how many of its rows the history may grow into. */
export type Filling = { readonly content: ReactNode; readonly spareRows?: number };

type Props = {
  readonly title: string;
  readonly board: Board;
  readonly run?: Run;
  readonly bindings: readonly Binding[];
  readonly guards?: readonly Guard[];
  /** The question mark, or the number. */
  readonly figure: Span;
  /** The prompt, or the outcome. */
  readonly headline: Partial<Look> & { readonly texts: Wordings };
  /** What is in the input box, given its width, unless a question has taken it. */
  readonly input: (width: number) => ReactNode;
  readonly message: Message | undefined;
  readonly fill: (room: Room) => Filling;
  readonly review?: Review;
};

const usualFeedbackRows = 2;

/** One page for a round, from its first guess to its result. */
export function RoundPage(props: Props): ReactElement {
  const { title, board, run, figure, headline, message, review } = props;
  const { question, isExiting, records } = useEngine().view;
  const layout = useLayout();
  const { figureWidth, mainWidth, hasInputBorder, historyStyle, freeRows } = roundLayoutFor(
    layout,
    board,
  );
  const smallFigure = figureWidth ? '' : ` [${figure.text}]`;
  const inputWidth = mainWidth - smallFigure.length - (hasInputBorder ? border.columns : 0);
  const headlineText = firstToFit(headline.texts, mainWidth - (headline.glyph ? 2 : 0));
  const feedbackRows = messageRows(message, mainWidth).length;
  const { content, spareRows = 0 } = props.fill({
    width: layout.width,
    rows: freeRows - feedbackRows,
    slack: Math.max(0, usualFeedbackRows - feedbackRows),
  });
  const header = (
    <Header
      title={board.rules.hints ? title : `${title}, no hints`}
      status={run ? runGauges(run, board, records.highScore) : roundGauges(board)}
    />
  );

  return (
    <Page header={header} bindings={props.bindings} guards={props.guards}>
      <Box columnGap={figureGap}>
        {figureWidth > 0 && (
          <Box width={figureWidth}>
            <Rows rows={artRows(figure, figureWidth)} />
          </Box>
        )}
        <Box width={mainWidth} flexDirection="column">
          <Rows rows={messageRows({ ...headline, text: headlineText }, mainWidth)} />
          {!isExiting && (
            <Box
              borderStyle={hasInputBorder ? 'round' : undefined}
              borderColor={colors.accent}
              paddingX={hasInputBorder ? 1 : 0}
            >
              <Box width={inputWidth}>
                {question ? (
                  <Rows rows={[[accented(`› ${questionTexts[question]}`)]]} />
                ) : (
                  props.input(inputWidth)
                )}
              </Box>
              <Text bold color={figure.color}>
                {smallFigure}
              </Text>
            </Box>
          )}
          <FeedbackLine message={message} width={mainWidth} />
        </Box>
      </Box>
      <Box flexGrow={1} flexDirection="column">
        {content}
      </Box>
      <HistoryPanel
        board={board}
        style={historyStyle}
        review={review}
        slots={Math.max(historySlots, Math.min(board.turns.length, historySlots + spareRows))}
      />
    </Page>
  );
}
