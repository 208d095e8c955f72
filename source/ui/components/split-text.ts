import type { Split } from '../../engine/coach/split.js';
import { firstToFit } from '../../engine/round/text.js';
import type { Sides } from '../pictures/number-line.js';
import { colors, paint } from '../theme.js';

// The words for the two sides of a typed number, each under the numbers that it counts.

const wordGap = 3;

type Words = { readonly lower: string; readonly higher: string };

function widthOf({ lower, higher }: Words): number {
  return lower.length + wordGap + higher.length;
}

/** The fullest wordings that share a row, or else the briefest. */
function wordsForOneRow({ lower, higher }: Split, width: number): Words {
  const pairAt = (index: number): Words => ({
    lower: lower[index] ?? lower.at(-1) ?? '',
    higher: higher[index] ?? higher.at(-1) ?? '',
  });
  const count = Math.max(lower.length, higher.length);
  const pairs = Array.from({ length: count }, (_, index) => pairAt(index));
  return pairs.find((pair) => widthOf(pair) <= width) ?? pairAt(count);
}

function startIfCentred(text: string, from: number, to: number): number {
  return Math.round((from + to - text.length) / 2);
}

/** Words that are wider than their side spread away from the pointer, as far as the page allows. */
function inOneRow(words: Words, { start, pointer, end }: Sides, width: number): string {
  const { lower, higher } = words;
  const lowerWanted = Math.min(startIfCentred(lower, start, pointer), pointer - 1 - lower.length);
  const lowerStart = Math.max(0, Math.min(lowerWanted, width - widthOf(words)));
  const lowerEnd = lowerStart + lower.length;
  const higherWanted = Math.max(startIfCentred(higher, pointer, end), pointer + 2);
  const higherStart = Math.max(lowerEnd + wordGap, Math.min(higherWanted, width - higher.length));
  const between = ' '.repeat(higherStart - lowerEnd);
  return (
    ' '.repeat(lowerStart) + paint(lower, colors.lower) + between + paint(higher, colors.higher)
  );
}

function inTwoRows(split: Split, width: number): string {
  const rows = (['lower', 'higher'] as const).map((side) => {
    const text = firstToFit(split[side], width);
    return ' '.repeat(Math.floor((width - text.length) / 2)) + paint(text, colors[side]);
  });
  return rows.join('\n');
}

/** Each side takes a row of its own, if one is free, before its words are shortened. */
export function splitText(
  split: Split,
  sides: Sides,
  { width, rows }: { readonly width: number; readonly rows: number },
): string {
  const isTooWide = widthOf({ lower: split.lower[0], higher: split.higher[0] }) > width;
  if (isTooWide && rows > 1) return inTwoRows(split, width);
  return inOneRow(wordsForOneRow(split, width), sides, width);
}
