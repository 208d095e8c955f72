import type { Caption } from '../../engine/round/twists/variant.js';
import { barLooks } from './bar.js';
import type { NumberLine } from './number-line.js';
import type { Row, Span } from './row.js';
import { centred, heading, spaced, widthOf } from './row.js';

/** The line may show the numbers themselves, and then has no bar for a caption to explain. */
function spanOf({ kind }: Caption, text: string, hasNumerals: boolean): Span {
  if (kind !== 'doubtful')
    return heading(kind && !hasNumerals ? `${barLooks.possible.glyph} ${text}` : text);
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
