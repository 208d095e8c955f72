import type { Remark, Review } from '../../engine/coach/review.js';
import { type Board, boardAfter, type Turn } from '../../engine/round/board.js';
import { countIn, numbersIn, type Range, sizeOf } from '../../engine/round/range.js';
import { pointsFor, pointsText } from '../../engine/round/scoring.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { firstToFit, numbersText } from '../../engine/round/text.js';
import { barPicture, candidateLayers, pointerGlyph, spanOf } from '../pictures/bar.js';
import { answerLooks, colors, type Look, toneColors } from '../theme.js';

// What the history's five slots say, and how much of it fits.

export type History = {
  readonly board: Board;
  /** A round has a review once it is over. */
  readonly review?: Review;
  /** The ordinal of the guess that the player has stepped back to. */
  readonly marked?: number;
};

export const slotCount = 5;

/** Five ordinals in a row, with this one as near to their middle as the round's ends allow. */
function ordinalsAround(ordinal: number, { turns }: Board): number[] {
  const wantedLast = ordinal + Math.floor(slotCount / 2);
  const last = Math.max(slotCount, Math.min(wantedLast, turns.length));
  return numbersIn({ min: last - slotCount + 1, max: last });
}

/** The slots follow a marked guess. Otherwise they are any that the review names, then the latest. */
export function ordinalsShown({ board, review, marked }: History): number[] {
  if (marked) return ordinalsAround(marked, board);
  const latestFirst = ordinalsAround(board.turns.length, board).reverse();
  const wanted = new Set([...(review?.keyOrdinals ?? []), ...latestFirst]);
  return [...wanted].slice(0, slotCount).sort((a, b) => a - b);
}

/** Whether guesses are left out between this slot and the one before it. */
function followsGap(ordinal: number, shown: readonly number[]): boolean {
  return ordinal !== shown[0] && !shown.includes(ordinal - 1);
}

export function historyTitle({ turns }: Board): string {
  return turns.length > slotCount ? `History, ${slotCount} of ${turns.length} guesses` : 'History';
}

/**
 * The numbers that every bar spans: what was left before the first row in view. So the bars zoom in
 * as rows scroll away, and halving can still be seen late in a long round. If the review keeps an
 * early row in view, the span starts from the rows after the gap.
 */
function scaleOf(history: History): Range {
  const ordinals = ordinalsShown(history);
  const [firstShown = 1] = ordinals;
  const firstUnbroken = ordinals.findLast((ordinal) => followsGap(ordinal, ordinals)) ?? firstShown;
  return spanOf(boardAfter(history.board, firstUnbroken - 1));
}

/** Names the ends of the bars, once those are not the ends of the whole range. */
export function scaleText(history: History): string | undefined {
  const scale = scaleOf(history);
  const isZoomed = sizeOf(scale) < sizeOf(history.board.rules);
  return isZoomed ? `bars show ${scale.min} to ${scale.max}` : undefined;
}

function ordinalWidth({ rules, turns }: Board): number {
  // A round with no limit has room for a tenth guess from the start, so that its rows hold still.
  return String(rules.guesses ?? Math.max(10, turns.length)).length;
}

function guessWidth({ rules }: Board): number {
  return Math.max(3, String(rules.max).length);
}

/** The columns of a played slot: its ordinal, its guess and its answer's glyph. */
export function slotWidth(board: Board): number {
  return ordinalWidth(board) + ' '.length + guessWidth(board) + ' ▲'.length;
}

export type Slot =
  | {
      readonly kind: 'played';
      readonly label: string;
      readonly guess: string;
      readonly look: Look;
      readonly isMarked: boolean;
      readonly followsGap: boolean;
    }
  | { readonly kind: 'to-come'; readonly label: string; readonly text: string }
  | { readonly kind: 'beyond-limit' };

/** While a round for points goes on, an empty slot says what a win there is worth. */
function emptySlotText({ board, review }: History, ordinal: number, isBrief: boolean): string {
  const { points } = board.rules;
  if (!points || review) return '·'.padStart(guessWidth(board));
  const prize = pointsFor(points, ordinal);
  return isBrief ? `(win +${prize})` : ` win here: ${pointsText(prize)}`;
}

export function slotAt(history: History, ordinal: number, { isBrief }: { isBrief: boolean }): Slot {
  const { board } = history;
  const limit = board.rules.guesses ?? Number.POSITIVE_INFINITY;
  if (ordinal > limit) return { kind: 'beyond-limit' };
  const label = String(ordinal).padStart(ordinalWidth(board));
  const turn = board.turns[ordinal - 1];
  if (!turn) return { kind: 'to-come', label, text: emptySlotText(history, ordinal, isBrief) };
  const guess = String(turn.guess).padStart(guessWidth(board));
  return {
    kind: 'played',
    label,
    guess,
    look: answerLooks[turn.answer],
    isMarked: ordinal === history.marked,
    followsGap: followsGap(ordinal, ordinalsShown(history)),
  };
}

/** What follows a slot in its row. */
export type Details = {
  readonly bar?: string;
  readonly count?: string;
  readonly remark?: { readonly text: string; readonly color?: string };
};

/** The columns of a whole row, and whether a count in it may say `numbers`. */
type RowRoom = { readonly width: number; readonly hasNoun: boolean };

export const columnGap = 2;
const shortestBar = 12;
const briefRemark = 24;
/** A remark is told at more length only while its row keeps this many columns for the rest. */
const besideLongRemark = 60;

function remarkAt({ review }: History, ordinal: number): Remark | undefined {
  return review?.rows[ordinal - 1]?.remark;
}

/** The remarks share one column, so that the bars have one length. */
function remarkWidthIn(history: History, rowWidth: number): number {
  const limit = Math.max(briefRemark, rowWidth - besideLongRemark);
  const remarks = ordinalsShown(history).flatMap((ordinal) => remarkAt(history, ordinal) ?? []);
  return Math.max(0, ...remarks.map(({ texts }) => firstToFit(texts, limit).length));
}

/** What all the rows share, so that they line up. */
export type Columns = RowRoom & {
  readonly scale: Range;
  /** The highest count that a row can show. */
  readonly mostLeft: number;
  readonly remarkWidth: number;
};

export function columnsOf(history: History, room: RowRoom): Columns {
  const [firstShown = 1] = ordinalsShown(history);
  return {
    ...room,
    scale: scaleOf(history),
    mostLeft: sizeOf(spanOf(boardAfter(history.board, firstShown - 1))),
    remarkWidth: remarkWidthIn(history, room.width),
  };
}

function countText(turn: Turn, left: number, mostLeft: number, hasNoun: boolean): string {
  const textFor = (count: number): string => `${hasNoun ? numbersText(count) : count} left`;
  // The width is that of two numbers at least, since the plural is longer.
  const width = textFor(Math.max(2, mostLeft)).length;
  return (turn.answer === 'correct' ? 'found' : textFor(left)).padStart(width);
}

function fitted({ texts, tone }: Remark, width: number): Details['remark'] {
  return { text: firstToFit(texts, width), color: toneColors[tone] };
}

/** A row's bar shows what its guess left, so the bars of a good round shrink quickly. */
export function detailsAt(history: History, ordinal: number, columns: Columns): Details {
  const { board } = history;
  const { width, hasNoun, scale, mostLeft, remarkWidth } = columns;
  const turn = board.turns[ordinal - 1];
  if (!turn) return {};
  const left = candidatesOf(boardAfter(board, ordinal));
  const remark = remarkAt(history, ordinal);
  const count = countText(turn, countIn(left.all), mostLeft, hasNoun && !remark);

  const afterSlot = width - slotWidth(board) - columnGap;
  const besideBar = columnGap + count.length + (remark ? columnGap + remarkWidth : 0);
  const barLength = afterSlot - besideBar;
  // A narrow row has no bar, and only the remark or the count.
  if (barLength < shortestBar) return remark ? { remark: fitted(remark, afterSlot) } : { count };

  const pointer = { value: turn.guess, glyph: pointerGlyph, color: colors.higher };
  const strip = { range: scale, layers: candidateLayers(left), pointer };
  const bar = barPicture(strip, barLength);
  return { bar, count, remark: remark && fitted(remark, remarkWidth) };
}
