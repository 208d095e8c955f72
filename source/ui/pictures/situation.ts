import type { Advice } from '../../engine/coach/advice.js';
import type { PlayView } from '../../engine/flow/view.js';
import type { Room } from '../components/round-page.js';
import { SpareRows } from '../layout/page-layout.js';
import { colors } from '../theme.js';
import { captionRows } from './captions.js';
import { numberLine } from './number-line.js';
import type { Row } from './row.js';
import { blankRows, wrapped } from './row.js';

/** The coach's chance, with its reason if one row holds both. */
function oddsRows({ odds, reason }: Advice, width: number): Row[] {
  const together = odds && reason && `${odds} (${reason})`;
  const lines = together && together.length <= width ? [together] : [reason, odds];
  return lines.flatMap((text) => (text ? wrapped({ text, color: colors.good }, width) : []));
}

/** What there is to say of a round in play. Its parts take the rows in order of worth. */
export function situationRows(
  play: PlayView,
  typed: number | undefined,
  { width, rows, slack }: Room,
): Row[] {
  const { board, advice, left } = play;
  const spare = new SpareRows(rows);
  const line = numberLine(board, { pointer: typed, advised: advice?.runs }, width);

  const guesses = spare.keep(
    advice ? wrapped({ text: advice.guesses, color: colors.good }, width) : [],
  );
  const picture = spare.keep(line ? [line.row] : []);
  const under = spare.keep(
    line && picture.length > 0 ? captionRows(left.captions, line, width) : [],
  );
  const odds = advice ? oddsRows(advice, width) : [];
  const coach = [...guesses, ...odds.slice(0, spare.takeUpTo(odds.length))];
  const [above, below] = [spare.takeUpTo(slack), spare.takeUpTo(1)];
  return [
    ...blankRows(above),
    ...picture,
    ...under,
    ...blankRows(spare.count),
    ...coach,
    ...blankRows(below),
  ];
}
