import { Box, Text } from 'ink';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { Review } from '../../engine/coach/review.js';
import type { LookBack } from '../../engine/flow/look-back.js';
import type { Note } from '../../engine/flow/note.js';
import type { Run } from '../../engine/flow/state.js';
import { questionTexts } from '../../engine/flow/view.js';
import type { Board } from '../../engine/round/board.js';
import type { Binding } from '../input/bindings.js';
import { rowsTakenBy } from '../pictures/number-grid.js';
import { lastingGrid } from '../pictures/number-line.js';
import { figureGap } from '../plan.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';
import { BigText } from './big-text.js';
import { FeedbackLine } from './feedback-line.js';
import { fitMessage, type Message } from './feedback-text.js';
import { pastRunGauges, roundGauges, runGauges } from './gauges.js';
import { AnswerInput, type Figure, GuessInput } from './guess-input.js';
import { HistoryPanel, historyHeight } from './history-panel.js';
import { layoutsOf, NoteBox } from './note.js';
import type { NumbersPlace } from './number-line.js';
import { Page } from './page.js';
import { shareRows } from './round-rows.js';

type Props = {
  readonly title: string;
  readonly board: Board;
  readonly run?: Run;
  readonly review?: Review;
  /** The guess that a result has stepped back to. */
  readonly lookBack?: LookBack;
  readonly bindings: readonly Binding[];
  readonly figure: Figure;
  /** The prompt, or the outcome. */
  readonly headline: Message;
  readonly input: Omit<
    ComponentProps<typeof GuessInput> & ComponentProps<typeof AnswerInput>,
    'figure'
  >;
  /** The hint, or the verdict. */
  readonly feedback?: Message;
  /** Draws the numbers in the place that the page has found for them. */
  readonly numbers?: (place: NumbersPlace) => ReactNode;
  readonly note?: Note;
};

/** A puzzle's title can do without its set, as in `Puzzle 10`, but "no hints" must stay. */
function titlesOf(title: string, { rules }: Board): { title: string; briefTitle?: string } {
  if (!rules.hints) return { title: `${title}, no hints` };
  return { title, briefTitle: title.replace(/,.*/, '') };
}

function Headline({ message }: { readonly message: Message }): ReactElement {
  const { lead, text, color, isBold } = fitMessage(message, usePlan().boxWidth);
  return (
    <Text bold={isBold} color={color}>
      {lead + text}
    </Text>
  );
}

/** The box takes a guess, except at a question or on a result, where it takes an answer. */
function Input({
  input,
  figure,
  review,
}: Pick<Props, 'input' | 'figure' | 'review'>): ReactElement {
  const { question } = useEngine().view;
  const label = question ? questionTexts[question] : input.label;
  if (review || question)
    return <AnswerInput figure={figure} label={label} whileEmpty={input.whileEmpty} />;
  return <GuessInput figure={figure} {...input} />;
}

const noMessage: Message = { texts: [''] };

/** One page for a round, from its first guess to its result. */
export function RoundPage(props: Props): ReactElement {
  const { title, board, run, review, lookBack, bindings, figure, headline, input, note } = props;
  const { isExiting, highScore } = useEngine().view;
  // The last page stays in the shell, where it should take few rows.
  const numbers = isExiting ? undefined : props.numbers;
  const plan = usePlan();
  const { height, figureWidth, boxWidth, boxRows, airOverPrompt, gridWidth, gridRows } = plan;
  const shownBoard = lookBack?.board ?? board;
  const usual = run ? runGauges(run.score, board, highScore) : roundGauges(shownBoard);
  const gauges = run && lookBack ? pastRunGauges(usual, shownBoard) : usual;

  const headlineRows = 1;
  const rowsOverHint = airOverPrompt + headlineRows + boxRows;
  const hint = fitMessage(props.feedback ?? noMessage, boxWidth);
  const grid = numbers && lastingGrid(shownBoard, { width: gridWidth, rows: gridRows });
  const shares = shareRows(
    {
      rows: height - rowsOverHint - historyHeight(board, plan),
      hintRows: hint.rows,
      pictureRows: numbers ? rowsTakenBy(grid) : 0,
      isAboutAGuess: !review || Boolean(lookBack),
      notes: note ? layoutsOf(note, plan) : [],
    },
    plan,
  );

  return (
    <Page {...titlesOf(title, board)} gauges={gauges} bindings={bindings}>
      <Box flexShrink={0} columnGap={figureGap}>
        {figureWidth > 0 && <BigText {...figure} width={figureWidth} />}
        <Box width={boxWidth} paddingTop={airOverPrompt} flexDirection="column">
          <Headline message={headline} />
          {!isExiting && <Input input={input} figure={figure} review={review} />}
          <FeedbackLine message={hint} rows={isExiting ? hint.rows : shares.hintRows} />
        </Box>
      </Box>
      <Box flexGrow={1} flexDirection="column" overflowY="hidden">
        <Box flexShrink={0} minHeight={isExiting ? 0 : shares.numbers.rows} flexDirection="column">
          {numbers?.({ area: shares.numbers, grid })}
        </Box>
        {note && <NoteBox tone={note.tone} rows={shares.note} />}
      </Box>
      <HistoryPanel board={board} review={review} marked={lookBack?.ordinal} />
    </Page>
  );
}
