import type { Board } from '../../engine/round/board.js';
import { candidatesOf } from '../../engine/round/candidates.js';
import { numbersLeft, positionOf } from '../../engine/round/position.js';
import { countIn, runsText } from '../../engine/round/range.js';
import { counted } from '../../engine/round/text.js';
import {
  fittingText,
  ifLiedText,
  lieToldText,
  overshootsText,
} from '../../engine/round/twist-text.js';
import { colors } from '../theme.js';
import { barLooks } from './bar.js';
import { blank, centred, firstToFit, heading, muted, type Row, type Span, widthOf } from './row.js';

/** What goes under a number line. */
export type CaptionRoom = {
  readonly width: number;
  readonly rows: number;
  /** As in `×4`, or empty if the line shows the whole range. */
  readonly zoom: string;
  /** The line shows the numbers themselves, and so has no bar for a legend to explain. */
  readonly hasNumerals: boolean;
};

function countRow(board: Board, { width, zoom }: CaptionRoom): Row {
  const position = positionOf(board);
  const { possible } = position;
  const count = numbersLeft(position);
  const ends = count === 1 ? `${possible.min}` : `${possible.min} to ${possible.max}`;
  const left = `${counted(count, 'number')} left`;
  const texts =
    board.rules.hints && count > 0 ? [`${left}: ${ends}`, left, `${count} left`] : [left];
  const overshoots = overshootsText(board);
  const tail = [
    { text: overshoots ? `  ${overshoots}` : '', color: colors.warning, isBold: true },
    muted(zoom && `  zoom ${zoom}`),
  ];
  return [heading(firstToFit(texts, width - widthOf(tail))), ...tail];
}

/** Ways to tell a liar's two kinds of number apart, the fullest first. */
function legends(board: Board, hasNumerals: boolean): Row[][] {
  const { fitting, ifLied } = candidatesOf(board);
  const fit = (text: string): Span =>
    heading(hasNumerals ? text : `${barLooks.possible.glyph} ${text}`);
  const lied = (text: string): Span => ({
    text: `${hasNumerals ? '( )' : barLooks.ifLied.glyph} ${text}`,
    color: barLooks.ifLied.color,
  });
  const [first, second] =
    fitting.length > 0
      ? [
          fit(`${fittingText(fitting)} (${countIn(fitting)})`),
          lied(`${ifLiedText(ifLied)} (${countIn(ifLied)})`),
        ]
      : [
          heading(lieToldText(board)),
          lied(`${runsText(ifLied)} still possible (${countIn(ifLied)})`),
        ];
  const brief =
    fitting.length > 0
      ? [fit(runsText(fitting)), blank(2), lied(`${runsText(ifLied)} if lied`)]
      : [heading('Lie told'), blank(2), lied(runsText(ifLied))];
  return [[[first, blank(3), second]], [[first], [second]], [brief]];
}

export function captionRows(board: Board, room: CaptionRoom): Row[] {
  const { width, rows, hasNumerals } = room;
  const choices =
    candidatesOf(board).ifLied.length > 0 ? legends(board, hasNumerals) : [[countRow(board, room)]];
  const fits = (choice: Row[]): boolean =>
    choice.length <= rows && choice.every((row) => widthOf(row) <= width);
  return (choices.find(fits) ?? choices.at(-1) ?? [])
    .slice(0, rows)
    .map((row) => centred(row, width));
}
