import type { ComponentProps, ReactElement } from 'react';
import type { Review } from '../../engine/coach/review.js';
import type { LookBack } from '../../engine/flow/look-back.js';
import type { ResultView, View } from '../../engine/flow/view.js';
import type { Message } from '../components/feedback-text.js';
import { slotCount } from '../components/history-rows.js';
import { NumberLine, type NumbersPlace } from '../components/number-line.js';
import { RoundPage } from '../components/round-page.js';
import {
  type Binding,
  backBinding,
  questionBindings,
  undoBinding,
  wordBinding,
} from '../input/bindings.js';
import type { PressName } from '../input/use-keys.js';
import { type Mark, pointerGlyph } from '../pictures/bar.js';
import type { Plan } from '../plan.js';
import { answerLooks, colors, type Look, lossLook, refusalLook } from '../theme.js';
import { type Engine, useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';

/** The keys that look back. They move in a list of the guesses, which has the result at its end. */
function lookBindings(
  { dispatch }: Engine,
  { board, lookBack }: ResultView,
): { steps: Binding[]; jumps: Binding[] } {
  const end = board.turns.length + 1;
  const here = lookBack?.ordinal ?? end;
  const leadingTo = (key: PressName, ordinal: number): Binding => ({
    keys: [key],
    onPress: () => dispatch({ type: 'look-at', ordinal }),
  });
  const briefHelp = lookBack ? '↑↓ step' : '↑ look back';
  return {
    steps: [
      { ...leadingTo('up', here - 1), help: '↑↓ look back', briefHelp },
      leadingTo('down', here + 1),
    ],
    jumps: [
      leadingTo('pageup', here - slotCount),
      leadingTo('pagedown', here + slotCount),
      leadingTo('home', 1),
      leadingTo('end', end),
    ],
  };
}

function answerBindings(engine: Engine, { slip, dayResult }: ResultView): Binding[] {
  const undo = undoBinding(slip !== undefined);
  if (engine.view.question) return [undo, ...questionBindings(engine)];
  return [
    {
      ...wordBinding('type c to copy your marks', Boolean(dayResult)),
      briefHelp: 'type c to copy',
    },
    { keys: ['enter'], help: 'enter done' },
    backBinding(engine),
  ];
}

/** A loss with perfect play is a good round, so it is not drawn in the colour of a bad one. */
function lookOf({ outcome, review }: ResultView): Look {
  if (outcome === 'won') return answerLooks.correct;
  return review.isPerfect ? { ...lossLook, color: colors.muted } : lossLook;
}

function secretMarkOf({ outcome, secret }: ResultView): Mark {
  return outcome === 'won'
    ? { value: secret, ...answerLooks.correct }
    : { value: secret, glyph: pointerGlyph };
}

function verdictOf({ verdict, isPerfect }: Review): Message {
  return { texts: [verdict], isBold: true, color: isPerfect ? colors.good : undefined };
}

/** A notice keeps the help line's row while its result shows, so a response then goes under the box. */
function displacedResponse({ notices, response }: View): Message | undefined {
  if (!response || notices.length === 0) return undefined;
  return { ...(response.isRefusal && refusalLook), texts: response.texts };
}

/** The parts of the page that change as the player looks back. */
type Parts = Pick<ComponentProps<typeof RoundPage>, 'headline' | 'feedback' | 'numbers' | 'note'>;

function outcomeParts(result: ResultView, { gridRows }: Plan): Parts {
  const { board, review, note } = result;
  // A short page needs its rows for the words.
  const hasNumbers = gridRows > 1 && !note?.tree;
  const numbers = (place: NumbersPlace): ReactElement => (
    <NumberLine {...place} board={board} pointer={secretMarkOf(result)} />
  );
  return {
    headline: { ...lookOf(result), texts: result.headlines },
    feedback: verdictOf(review),
    numbers: hasNumbers ? numbers : undefined,
    note,
  };
}

function lookBackParts({ guess, board, headlines, split, advice, news, note }: LookBack): Parts {
  const pointer = { value: guess, glyph: pointerGlyph };
  return {
    headline: { glyph: pointerGlyph, texts: headlines },
    feedback: { texts: advice.note[0], color: colors.good, news },
    numbers: (place) => (
      <NumberLine
        {...place}
        board={board}
        pointer={pointer}
        advised={advice.ranges}
        split={split}
      />
    ),
    note,
  };
}

export function ResultScreen({ result }: { readonly result: ResultView }): ReactElement {
  const engine = useEngine();
  const plan = usePlan();
  const { game, board, run, review, lookBack, dayResult } = result;
  const { steps, jumps } = lookBindings(engine, result);
  const parts = lookBack ? lookBackParts(lookBack) : outcomeParts(result, plan);

  return (
    <RoundPage
      title={game.title}
      board={board}
      run={run}
      bindings={[...steps, ...answerBindings(engine, result)]}
      figure={{ text: String(result.secret), color: lookOf(result).color }}
      input={{ label: dayResult ? 'Type c to copy:' : 'Press Enter to finish:', whileEmpty: jumps }}
      review={review}
      lookBack={lookBack}
      {...parts}
      feedback={displacedResponse(engine.view) ?? parts.feedback}
    />
  );
}
