import type { ResultView } from '../../engine/flow/view.js';
import { messageRows } from '../components/feedback-line.js';
import { panelBorder } from '../components/history-panel.js';
import { bigText } from '../pictures/big-font.js';
import { blank, blankRows, type Row, sideBySide, widthOf, wrapped } from '../pictures/row.js';
import { fewestSlots, latestOrdinals } from '../pictures/slots.js';
import { answerLooks, colors, type Look, lossLook } from '../theme.js';
import { type Layout, SpareRows } from './page-layout.js';

/** The result, cut to its room. */
export type ResultPlan = {
  readonly top: readonly Row[];
  readonly ordinals: readonly number[];
  readonly hasBorder: boolean;
  readonly isSpaced: boolean;
  readonly bottom: readonly Row[];
};

const artMargin = 3;
const narrowestText = 40;

/** A loss with perfect play is a good round, so it is not drawn in the colour of a bad one. */
function lookOf({ outcome, review }: ResultView): Look {
  if (outcome === 'won') return answerLooks.correct;
  return review.isPerfect ? { ...lossLook, color: colors.accent } : lossLook;
}

function textRows(result: ResultView, width: number, hasLesson: boolean): Row[] {
  const { verdict, closing, lesson = closing, isPerfect } = result.review;
  return [
    ...messageRows({ ...lookOf(result), text: result.headline }, width),
    ...wrapped({ text: verdict, isBold: true, color: isPerfect ? colors.good : undefined }, width),
    ...(hasLesson && lesson ? wrapped({ text: lesson }, width) : []),
  ];
}

/** The text with the secret in large figures beside it. Undefined if the page is too narrow. */
function withArt(result: ResultView, width: number, hasLesson: boolean): Row[] | undefined {
  const art = bigText(String(result.secret), width - narrowestText - artMargin);
  if (!art) return undefined;
  const { color } = lookOf(result);
  const left = art.map((text) => [blank(1), { text, color }]);
  const artWidth = widthOf(left[0] ?? []) + artMargin;
  return sideBySide(left, textRows(result, width - artWidth, hasLesson), artWidth);
}

/** The latest guesses, though older ones that the review speaks of take the first slots. */
function ordinalsOf({ board, review }: ResultView, slots: number): number[] {
  const wanted = new Set([...review.keyOrdinals, ...latestOrdinals(board, slots).reverse()]);
  return [...wanted].slice(0, slots).sort((a, b) => a - b);
}

/** Five slots and the verdict always show. The rest is taken in order of worth while rows last. */
export function planResult(
  result: ResultView,
  { width, isLarge }: Layout,
  rows: number,
): ResultPlan {
  const { board, totals, share } = result;
  const shared = share?.lines ?? [];
  // The standing and the marks are the heart of the lines to share.
  const sharedCore = shared.slice(1, 3);
  const brief = textRows(result, width, false);
  const full = textRows(result, width, true);
  const spare = new SpareRows(rows - brief.length - fewestSlots - sharedCore.length);
  const extraGuesses = Math.max(0, board.turns.length - fewestSlots);

  const isAllShared = spare.take(shared.length - sharedCore.length);
  const hasLesson = spare.take(full.length - brief.length);
  const showsEveryGuess = spare.take(extraGuesses);
  const hasBorder = spare.take(panelBorder.rows);
  const hasTotals = totals !== undefined && spare.take(1);
  const text = hasLesson ? full : brief;
  const illustrated = withArt(result, width, hasLesson);
  const top = illustrated && spare.take(illustrated.length - text.length) ? illustrated : text;
  const slots = fewestSlots + (showsEveryGuess ? extraGuesses : spare.takeUpTo(extraGuesses));
  const gap = blankRows(spare.takeUpTo(1));
  const standing = hasTotals ? [totals] : isAllShared ? shared : sharedCore;
  return {
    top: [...top, ...gap],
    ordinals: ordinalsOf(result, slots),
    hasBorder,
    isSpaced: isLarge && spare.take(slots - 1),
    bottom: standing.map((line) => [{ text: line }]),
  };
}
