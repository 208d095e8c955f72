import type { Split } from '../../engine/coach/split.js';
import type { Caption } from '../../engine/round/twists/variant.js';
import { colors } from '../theme.js';
import { barLooks } from './bar.js';
import type { NumberLine } from './number-line.js';
import type { Row, Span } from './row.js';
import { accented, blank, centred, spaced, widthOf } from './row.js';

/** The line may show the numbers themselves, and then has no bar for a caption to explain. */
function spanOf({ kind }: Caption, text: string, hasNumerals: boolean): Span {
  if (kind !== 'doubtful')
    return accented(kind && !hasNumerals ? `${barLooks.possible.glyph} ${text}` : text);
  const { glyph, color } = barLooks.doubtful;
  return { text: `${hasNumerals ? '( )' : glyph} ${text}`, color };
}

/** What goes under a number line: in full if one row holds that, or else in brief. */
export function captionRows(
  captions: readonly Caption[],
  { hasNumerals }: NumberLine,
  width: number,
): Row[] {
  const worded = (index: number): Span[] =>
    captions.map((caption) => spanOf(caption, caption.texts.at(index) ?? '', hasNumerals));
  const oneRow = [0, -1]
    .map((index) => spaced(worded(index), 3))
    .find((row) => widthOf(row) <= width);
  return (oneRow ? [oneRow] : worded(0).map((span) => [span])).map((row) => centred(row, width));
}

const sideGap = 3;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, Math.round(value)));
}

/** Each side's words under its own stretch of the line, on one row if any wording allows. */
export function splitRows(split: Split, column: number, width: number): Row[] {
  const sides = (index: number): [Span, Span] => [
    { text: split.lower.at(index) ?? '', color: colors.lower },
    { text: split.higher.at(index) ?? '', color: colors.higher },
  ];
  const wordings = [0, -1].map(sides);
  const pair = wordings.find((each) => widthOf(each) + sideGap <= width);
  if (!pair) {
    const fits = (each: Span[]): boolean => each.every(({ text }) => text.length <= width);
    const [lower, higher] = wordings.find(fits) ?? sides(-1);
    return [[lower], [blank(width - higher.text.length), higher]];
  }
  const [lower, higher] = pair;
  const start = clamp((column - lower.text.length) / 2, 0, width - widthOf(pair) - sideGap);
  const end = start + lower.text.length;
  const next = clamp(
    (column + width - higher.text.length) / 2,
    end + sideGap,
    width - higher.text.length,
  );
  return [[blank(start), lower, blank(next - end), higher]];
}
