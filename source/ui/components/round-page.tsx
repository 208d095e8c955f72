import { Box, Text } from 'ink';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { Review } from '../../engine/coach/review.js';
import type { Run } from '../../engine/flow/state.js';
import { questionTexts } from '../../engine/flow/view.js';
import type { Board } from '../../engine/round/board.js';
import type { Binding } from '../input/bindings.js';
import { useEngine } from '../use-engine.js';
import { figureGap, usePlan } from '../use-plan.js';
import { BigText } from './big-text.js';
import { FeedbackLine } from './feedback-line.js';
import { fitMessage, type Message } from './feedback-text.js';
import { roundGauges, runGauges } from './gauges.js';
import { AnswerInput, type Figure, GuessInput } from './guess-input.js';
import { HistoryPanel } from './history-panel.js';
import { Page } from './page.js';

type Props = {
  readonly title: string;
  readonly board: Board;
  readonly run?: Run;
  readonly review?: Review;
  readonly bindings: readonly Binding[];
  readonly figure: Figure;
  /** The prompt, or the outcome. */
  readonly headline: Message;
  readonly input: Omit<ComponentProps<typeof GuessInput>, 'figure'>;
  readonly feedback?: Message;
  /** The number line or the verdict, and the note. */
  readonly children: ReactNode;
};

/** A puzzle's title can do without its set, as in `Puzzle 10`, but "no hints" must stay. */
function titlesOf(title: string, { rules }: Board): { title: string; briefTitle?: string } {
  if (!rules.hints) return { title: `${title}, no hints` };
  return { title, briefTitle: title.replace(/,.*/, '') };
}

/** The rows by which a doubled figure reaches down beside the feedback line. */
const tallFigureOverhang = 2;

function Headline({ message }: { readonly message: Message }): ReactElement {
  const { boxWidth } = usePlan();
  const { lead, text } = fitMessage(message, boxWidth);
  return (
    <Text bold={lead !== ''} color={message.color}>
      {lead + text}
    </Text>
  );
}

/** A question or a result takes the box from the guess. */
function Input({
  input,
  figure,
  review,
}: Pick<Props, 'input' | 'figure' | 'review'>): ReactElement {
  const { question } = useEngine().view;
  const label = question && questionTexts[question];
  if (review) return <AnswerInput figure={figure} label={label} shortcuts={input.shortcuts} />;
  if (question) return <AnswerInput figure={figure} label={label} />;
  return <GuessInput figure={figure} {...input} />;
}

/** One page for a round, from its first guess to its result. */
export function RoundPage(props: Props): ReactElement {
  const { title, board, run, review, bindings, figure, headline, input, feedback, children } =
    props;
  const { isExiting, highScore } = useEngine().view;
  const { width, boxWidth, isRoomy, isTall } = usePlan();
  const gauges = run ? runGauges(run.score, board, highScore) : roundGauges(board);

  return (
    <Page {...titlesOf(title, board)} gauges={gauges} bindings={bindings}>
      <Box flexShrink={0} columnGap={figureGap} marginBottom={isTall ? -tallFigureOverhang : 0}>
        {isRoomy && <BigText {...figure} width={width - boxWidth - figureGap} />}
        <Box width={boxWidth} paddingTop={isTall ? 1 : 0} flexDirection="column">
          <Headline message={headline} />
          {!isExiting && <Input input={input} figure={figure} review={review} />}
        </Box>
      </Box>
      <Box flexGrow={1} flexDirection="column" overflowY="hidden">
        {!review && <FeedbackLine message={feedback} />}
        {children}
      </Box>
      <HistoryPanel board={board} review={review} />
    </Page>
  );
}
