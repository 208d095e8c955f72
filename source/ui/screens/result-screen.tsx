import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Review, ReviewRow } from '../../engine/coach/review.js';
import { rowTexts } from '../../engine/coach/review.js';
import type { ResultView } from '../../engine/flow/view.js';
import type { Filling, Room } from '../components/round-page.js';
import { RoundPage } from '../components/round-page.js';
import { Rows } from '../components/rows.js';
import type { Binding } from '../input/bindings.js';
import {
  backBinding,
  questionBindings,
  quitBinding,
  undoBinding,
  undoHelp,
} from '../input/bindings.js';
import { SpareRows, useLayout } from '../layout/page-layout.js';
import { roundLayoutFor } from '../layout/round-layout.js';
import { historySlots } from '../pictures/history.js';
import type { Row } from '../pictures/row.js';
import { blankRows, firstToFit, wrapped } from '../pictures/row.js';
import type { Look } from '../theme.js';
import { answerLooks, colors, lossLook, toneColors } from '../theme.js';
import { type Engine, useEngine } from '../use-engine.js';

function resultBindings(engine: Engine, { share, slip }: ResultView): Binding[] {
  const { view, dispatch } = engine;
  const undo = slip ? { ...undoBinding(engine), help: undoHelp } : {};
  if (view.question) return [undo, ...questionBindings(engine)];
  const copy: Binding = {
    characters: 'c',
    help: 'c copy',
    onPress: () => dispatch({ type: 'copy-share' }),
  };
  return [
    share ? copy : {},
    { keys: ['enter'], help: 'enter done', onPress: () => dispatch({ type: 'done' }) },
    backBinding(engine),
    quitBinding(engine),
  ];
}

/** A loss with perfect play is a good round, so it is not drawn in the colour of a bad one. */
function lookOf({ outcome, review }: ResultView): Look {
  if (outcome === 'won') return answerLooks.correct;
  return review.isPerfect ? { ...lossLook, color: colors.muted } : lossLook;
}

/** For a history with no room for remarks: those that matter most, and then the latest. */
function remarkRows({ rows, keyOrdinals }: Review, width: number, most: number): Row[] {
  const isKey = ({ ordinal }: ReviewRow): boolean => keyOrdinals.includes(ordinal);
  const wanted = new Set([...rows.filter(isKey), ...rows.toReversed()]);
  return [...wanted]
    .slice(0, most)
    .sort((a, b) => a.ordinal - b.ordinal)
    .map((row) => [{ text: firstToFit(rowTexts(row), width), color: toneColors[row.remark.tone] }]);
}

export function ResultScreen({ result }: { readonly result: ResultView }): ReactElement {
  const engine = useEngine();
  const { isExiting } = engine.view;
  const { game, board, run, review } = result;
  const { historyStyle } = roundLayoutFor(useLayout(), board);
  const look = lookOf(result);

  function fill({ width, rows, slack }: Room): Filling {
    const spare = new SpareRows(rows);
    const keep = (text: string | undefined): readonly Row[] =>
      spare.keep(text ? wrapped({ text }, width) : []);
    // The lines to share are printed under the last page, clear of its frame.
    const share = isExiting ? undefined : result.share;
    const [standing, marks] = [keep(share?.standing), keep(share?.marks)];
    const notes = [
      ...keep(review.closing),
      ...keep(review.lesson),
      ...standing,
      ...marks,
      ...keep(share?.legend),
    ];
    if (historyStyle === 'grid') {
      return { content: <Rows rows={[...notes, ...remarkRows(review, width, spare.count)]} /> };
    }
    const spareRows = spare.takeUpTo(board.turns.length - historySlots);
    const above = notes.length > 0 ? spare.takeUpTo(isExiting ? 0 : slack + 1) : 0;
    return {
      content: <Rows rows={[...blankRows(above), ...notes, ...blankRows(spare.takeUpTo(1))]} />,
      spareRows,
    };
  }

  return (
    <RoundPage
      title={game.title}
      board={board}
      run={run}
      bindings={resultBindings(engine, result)}
      figure={{ text: String(result.secret), color: look.color }}
      headline={{ ...look, texts: result.headlines }}
      input={() => <Text color={colors.muted}>› Come back tomorrow</Text>}
      message={{
        text: review.verdict,
        isBold: true,
        color: review.isPerfect ? colors.good : undefined,
      }}
      fill={fill}
      review={review}
    />
  );
}
