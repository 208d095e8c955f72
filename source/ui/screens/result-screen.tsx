import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Review } from '../../engine/coach/review.js';
import type { ResultView } from '../../engine/flow/view.js';
import { NoteBox } from '../components/note.js';
import { NumberLine } from '../components/number-line.js';
import { Prose } from '../components/prose.js';
import { RoundPage } from '../components/round-page.js';
import {
  type Binding,
  backBinding,
  questionBindings,
  useUndoBinding,
  wordBinding,
} from '../input/bindings.js';
import { type Mark, pointerGlyph } from '../pictures/bar.js';
import { answerLooks, colors, type Look, lossLook } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';

function useResultBindings({ slip }: ResultView): Binding[] {
  const engine = useEngine();
  const undo = useUndoBinding(slip !== undefined);
  if (engine.view.question) return [undo, ...questionBindings(engine)];
  return [
    wordBinding('type c to copy'),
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

type VerdictProps = { readonly review: Review; readonly rows: number };

/** On a large page the verdict starts where the feedback line did. */
function Verdict({ review, rows }: VerdictProps): ReactElement {
  const { width, textWidth, boxWidth, isLarge } = usePlan();
  return (
    <Box flexShrink={0} minHeight={rows} marginLeft={isLarge ? width - boxWidth : 0}>
      <Prose
        bold
        color={review.isPerfect ? colors.good : undefined}
        width={isLarge ? boxWidth : textWidth}
      >
        {review.verdict}
      </Prose>
    </Box>
  );
}

export function ResultScreen({ result }: { readonly result: ResultView }): ReactElement {
  const engine = useEngine();
  const { game, board, run, review, note } = result;
  const look = lookOf(result);
  const { isRoomy, gridRows, gap } = usePlan();
  // A short page needs its rows for the words, and the last page should take few in the shell.
  const hasSpareRows = (isRoomy || gridRows > 1) && !engine.view.isExiting;
  const hasNumbers = hasSpareRows && !note?.tree;
  // The numbers keep their place if the verdict takes as many rows as the feedback line did.
  const verdictRows = hasNumbers ? 1 + gap : 1;

  return (
    <RoundPage
      title={game.title}
      board={board}
      run={run}
      bindings={useResultBindings(result)}
      figure={{ text: String(result.secret), color: look.color }}
      headline={{ ...look, texts: result.headlines }}
      input={{ shortcuts: result.slip ? { up: 'undo' } : {} }}
      review={review}
    >
      <Verdict review={review} rows={verdictRows} />
      {hasNumbers && <NumberLine board={board} pointer={secretMarkOf(result)} />}
      {note && <NoteBox note={note} />}
    </RoundPage>
  );
}
