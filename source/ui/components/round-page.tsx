import { Box, Text } from 'ink';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { Review } from '../../engine/coach/review.js';
import type { Run } from '../../engine/flow/state.js';
import { questionTexts } from '../../engine/flow/view.js';
import type { Board } from '../../engine/round/board.js';
import { firstToFit } from '../../engine/round/text.js';
import type { Binding } from '../input/bindings.js';
import { borderColumns, figureGap, useLayout } from '../layout.js';
import { roundGauges, runGauges } from '../pictures/gauges.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { BigText } from './big-text.js';
import { FeedbackLine, type Message } from './feedback-line.js';
import { AnswerInput, GuessInput } from './guess-input.js';
import { HistoryPanel } from './history-panel.js';
import { Page } from './page.js';

type Props = {
  readonly title: string;
  readonly board: Board;
  readonly run?: Run;
  readonly review?: Review;
  readonly bindings: readonly Binding[];
  /** The question mark, or the number. */
  readonly figure: { readonly text: string; readonly color: string };
  /** The prompt, or the outcome. */
  readonly headline: Message;
  readonly input: Omit<ComponentProps<typeof GuessInput>, 'width'>;
  readonly feedback?: Message;
  /** The number line or the verdict, and the note. */
  readonly children: ReactNode;
};

/** A puzzle's title can do without its set, as in `Puzzle 10`, but "no hints" must stay. */
function titlesOf(title: string, { rules }: Board): { title: string; briefTitle?: string } {
  if (!rules.hints) return { title: `${title}, no hints` };
  return { title, briefTitle: title.replace(/,.*/, '') };
}

/** One page for a round, from its first guess to its result. */
export function RoundPage(props: Props): ReactElement {
  const { title, board, run, figure, headline, input, review } = props;
  const { question, isExiting, highScore } = useEngine().view;
  const { width, boxWidth, isRoomy, isTall } = useLayout();
  const smallFigure = isRoomy ? '' : ` [${figure.text}]`;
  const inputWidth = boxWidth - (isRoomy ? borderColumns : smallFigure.length);
  const glyph = headline.glyph ? `${headline.glyph} ` : '';

  return (
    <Page
      {...titlesOf(title, board)}
      gauges={run ? runGauges(run.score, board, highScore) : roundGauges(board)}
      bindings={props.bindings}
    >
      {/* The doubled figure reaches down beside the feedback line. */}
      <Box flexShrink={0} columnGap={figureGap} marginBottom={isTall ? -2 : 0}>
        {isRoomy && <BigText {...figure} width={width - boxWidth - figureGap} />}
        <Box width={boxWidth} paddingTop={isTall ? 1 : 0} flexDirection="column">
          <Text bold={Boolean(glyph)} color={headline.color}>
            {glyph + firstToFit(headline.texts, boxWidth - glyph.length)}
          </Text>
          {!isExiting && (
            <Box
              borderStyle={isRoomy ? 'round' : undefined}
              borderColor={colors.accent}
              paddingX={isRoomy ? 1 : 0}
            >
              <Box width={inputWidth}>
                {question || review ? (
                  <AnswerInput
                    label={question ? questionTexts[question] : input.label}
                    shortcuts={review && input.shortcuts}
                    width={inputWidth}
                  />
                ) : (
                  <GuessInput {...input} width={inputWidth} />
                )}
              </Box>
              <Text bold color={figure.color}>
                {smallFigure}
              </Text>
            </Box>
          )}
        </Box>
      </Box>
      <Box flexGrow={1} flexDirection="column" overflowY="hidden">
        {!review && <FeedbackLine message={props.feedback} />}
        {props.children}
      </Box>
      <HistoryPanel board={board} review={review} />
    </Page>
  );
}
