import type { Caption } from '../../engine/round/twists/variant.js';
import { barLooks } from './bar.js';
import type { Row, Span } from './row.js';
import { blank, centred, heading, widthOf } from './row.js';

/** The line may show the numbers themselves, and then has no bar for a caption to explain. */
function spanOf({ kind }: Caption, text: string, hasNumerals: boolean): Span {
  if (kind !== 'doubtful')
    return heading(kind && !hasNumerals ? `${barLooks.possible.glyph} ${text}` : text);
  const { glyph, color } = barLooks.doubtful;
  return { text: `${hasNumerals ? '( )' : glyph} ${text}`, color };
}

/** What goes under a number line: in full on one row or on one each, or else in brief. */
export function captionRows(
  captions: readonly Caption[],
  { width, rows, hasNumerals }: { width: number; rows: number; hasNumerals: boolean },
): Row[] {
  const worded = (index: number): Span[] =>
    captions.map((caption) => spanOf(caption, caption.texts.at(index) ?? '', hasNumerals));
  const inOneRow = (spans: Span[]): Row[] => [spans.flatMap((span) => [blank(2), span]).slice(1)];
  const fits = (choice: Row[]): boolean =>
    choice.length <= rows && choice.every((row) => widthOf(row) <= width);
  const fullest = [inOneRow(worded(0)), worded(0).map((span) => [span])].find(fits);
  return (fullest ?? inOneRow(worded(-1))).slice(0, rows).map((row) => centred(row, width));
}
