import type { ReactElement } from 'react';
import type { Review } from '../../engine/coach/review.js';
import type { ResultView } from '../../engine/flow/view.js';
import type { Message } from '../components/feedback-text.js';
import { NumberLine, type NumbersPlace } from '../components/number-line.js';
import { RoundPage } from '../components/round-page.js';
import {
  type Binding,
  backBinding,
  questionBindings,
  undoBinding,
  wordBinding,
} from '../input/bindings.js';
import { type Mark, pointerGlyph } from '../pictures/bar.js';
import { answerLooks, colors, type Look, lossLook } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';

function useResultBindings({ slip, dayResult }: ResultView): Binding[] {
  const engine = useEngine();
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

export function ResultScreen({ result }: { readonly result: ResultView }): ReactElement {
  const { gridRows } = usePlan();
  const { game, board, run, review, note } = result;
  const look = lookOf(result);
  // A short page needs its rows for the words.
  const hasNumbers = gridRows > 1 && !note?.tree;
  const numbers = (place: NumbersPlace): ReactElement => (
    <NumberLine {...place} board={board} pointer={secretMarkOf(result)} />
  );

  return (
    <RoundPage
      title={game.title}
      board={board}
      run={run}
      bindings={useResultBindings(result)}
      figure={{ text: String(result.secret), color: look.color }}
      headline={{ ...look, texts: result.headlines }}
      input={{ label: result.dayResult ? 'Type c to copy:' : 'Press Enter to finish:' }}
      review={review}
      feedback={verdictOf(review)}
      numbers={hasNumbers ? numbers : undefined}
      note={note}
    />
  );
}
