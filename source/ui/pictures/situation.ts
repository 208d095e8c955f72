import type { Advice } from '../../engine/coach/advice.js';
import { slipTexts } from '../../engine/coach/slip.js';
import { splitBy } from '../../engine/coach/split.js';
import type { PlayView } from '../../engine/flow/view.js';
import type { Room } from '../components/round-page.js';
import { SpareRows } from '../layout/page-layout.js';
import { colors } from '../theme.js';
import { captionRows, splitRows } from './captions.js';
import { numberLine } from './number-line.js';
import { blankRows, type Row, wrapped, wrappedWording } from './row.js';

/** The coach's chance, with its reason if one row holds both. */
function oddsRows({ odds, reason }: Advice, width: number): Row[] {
  const together = odds && reason && `${odds} (${reason})`;
  const lines = together && together.length <= width ? [together] : [reason, odds];
  return lines.flatMap((text) => (text ? wrapped({ text, color: colors.good }, width) : []));
}

/** Under the line goes the split of the number being typed, or else the line's captions. */
function keepLine(
  spare: SpareRows,
  play: PlayView,
  typed: number | undefined,
  width: number,
): Row[] {
  const { game, board, advice, left } = play;
  const line = numberLine(board, { pointer: typed, advised: advice?.runs }, width);
  if (!line) return [];
  const split = typed !== undefined && splitBy(board, typed, Boolean(advice && game.lesson));
  if (!split) return [...spare.keepUpTo([line.row, ...captionRows(left.captions, line, width)])];
  const sides = spare.keep(splitRows(split, line.columnOf(typed), width));
  return [...spare.keep([line.row]), ...sides];
}

/** What there is to say of a round in play. Its parts take the rows in order of worth. */
export function situationRows(
  play: PlayView,
  typed: number | undefined,
  { width, rows, slack }: Room,
): Row[] {
  const { game, board, advice, slip } = play;
  const spare = new SpareRows(rows);
  const keep = (texts: readonly string[] | undefined, color?: string): readonly Row[] =>
    spare.keep(texts ? wrappedWording(texts, { color }, width) : []);
  const tipText = game.lesson?.tip && !slip ? [game.lesson.tip] : undefined;
  const isOpening = board.turns.length === 0 && typed === undefined;

  const reason = keep(slip && slipTexts(slip, board), colors.warning);
  const rule = keep(game.lesson?.rule);
  // The help line offers it too, so unasked it leaves the last row to the number line.
  const wayBack =
    slip && (advice || spare.count > 1)
      ? keep([`Press u to take back guess ${slip.ordinal}.`], colors.warning)
      : undefined;
  const guesses = wayBack ?? keep(advice && [advice.guesses], colors.good);
  const method = keep(advice?.method ? [advice.method] : undefined, colors.good);
  const openingTip = isOpening ? keep(tipText) : undefined;
  const line = keepLine(spare, play, typed, width);
  const coach = [...guesses, ...method, ...spare.keepUpTo(advice ? oddsRows(advice, width) : [])];
  const words = [...reason, ...rule, ...(openingTip ?? keep(tipText)), ...coach];
  const [above, below] = [spare.takeUpTo(slack), spare.takeUpTo(1)];
  return [...blankRows(above), ...line, ...blankRows(spare.count), ...words, ...blankRows(below)];
}
