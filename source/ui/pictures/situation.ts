import type { Advice } from '../../engine/coach/advice.js';
import { splitBy } from '../../engine/coach/split.js';
import type { PlayView } from '../../engine/flow/view.js';
import type { Room } from '../components/round-page.js';
import { SpareRows } from '../layout/page-layout.js';
import { colors } from '../theme.js';
import { captionRows, splitRows } from './captions.js';
import { numberLine } from './number-line.js';
import type { Row } from './row.js';
import { blankRows, wrapped } from './row.js';

/** The coach's chance, with its reason if one row holds both. */
function oddsRows({ odds, reason }: Advice, width: number): Row[] {
  const together = odds && reason && `${odds} (${reason})`;
  const lines = together && together.length <= width ? [together] : [reason, odds];
  return lines.flatMap((text) => (text ? wrapped({ text, color: colors.good }, width) : []));
}

/** Under the line goes the split of the number being typed, or else the line's captions. */
function lineRows(
  { board, advice, left }: PlayView,
  typed: number | undefined,
  width: number,
): Row[] {
  const line = numberLine(board, { pointer: typed, advised: advice?.runs }, width);
  if (!line) return [];
  const split = typed !== undefined && splitBy(board, typed);
  const under = split
    ? splitRows(split, line.columnOf(typed), width)
    : captionRows(left.captions, line, width);
  return [line.row, ...under];
}

/** What there is to say of a round in play. Its parts take the rows in order of worth. */
export function situationRows(
  play: PlayView,
  typed: number | undefined,
  { width, rows, slack }: Room,
): Row[] {
  const { advice } = play;
  const spare = new SpareRows(rows);
  const guesses = spare.keep(
    advice ? wrapped({ text: advice.guesses, color: colors.good }, width) : [],
  );
  const line = spare.keepUpTo(lineRows(play, typed, width));
  const coach = [...guesses, ...spare.keepUpTo(advice ? oddsRows(advice, width) : [])];
  const [above, below] = [spare.takeUpTo(slack), spare.takeUpTo(1)];
  return [...blankRows(above), ...line, ...blankRows(spare.count), ...coach, ...blankRows(below)];
}
