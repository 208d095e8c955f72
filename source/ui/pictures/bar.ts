import type { Board } from '../../engine/round/board.js';
import { middleOf, type Range, sizeOf } from '../../engine/round/range.js';
import { candidatesOf } from '../../engine/round/solver.js';
import type { Candidates } from '../../engine/round/twists/variant.js';
import { colors, type Look, paint } from '../theme.js';

export const barLooks = {
  ruledOut: { glyph: '─', color: colors.muted },
  possible: { glyph: '━', color: colors.accent },
  doubtful: { glyph: '┅', color: colors.warning },
  best: { glyph: '▒', color: colors.good },
} as const satisfies Record<string, Look>;

/** Numbers of one look. A later layer covers an earlier one. */
type Layer = { readonly ranges: readonly Range[]; readonly look: Look };

export function candidateLayers({ fitting, doubtful }: Candidates): Layer[] {
  return [
    { ranges: doubtful, look: barLooks.doubtful },
    { ranges: fitting, look: barLooks.possible },
  ];
}

/** From the lowest possible number to the highest. Without hints the ends never close in. */
export function spanOf(board: Board): Range {
  const { all } = candidatesOf(board);
  const [first, last] = [all[0], all.at(-1)];
  return board.rules.hints && first && last ? { min: first.min, max: last.max } : board.rules;
}

export const pointerGlyph = '◆';

/** A number that is singled out. Without a colour it has the terminal's own. */
export type Mark = { readonly value: number; readonly glyph: string; readonly color?: string };

/** A stretch of numbers to draw, and the one to point at. */
export type Strip = {
  readonly range: Range;
  readonly layers: readonly Layer[];
  readonly pointer?: Mark;
  /** Whether the numbers on each side of the pointer take the colour of their hint. */
  readonly isSplit?: boolean;
};

/** The cells that a part of the whole covers. Every number has at least one, however short the bar. */
function cellsOf(part: Range, whole: Range, length: number): Range {
  const edge = (value: number): number =>
    Math.floor(((value - whole.min) * length) / sizeOf(whole));
  return { min: edge(part.min), max: Math.max(edge(part.min), edge(part.max + 1) - 1) };
}

/** A number beyond either end gets the cell at that end. */
export function cellOf(value: number, whole: Range, length: number): number {
  if (value < whole.min) return 0;
  if (value > whole.max) return length - 1;
  return middleOf(cellsOf({ min: value, max: value }, whole, length));
}

function withinEnds(mark: Mark, { min, max }: Range): Mark {
  if (mark.value < min) return { ...mark, glyph: '←' };
  return mark.value > max ? { ...mark, glyph: '→' } : mark;
}

export function sideColor(place: number, pointer: number): string {
  return place < pointer ? colors.lower : colors.higher;
}

type Cell = Omit<Mark, 'value'>;

function cellsFor({ range, layers, pointer, isSplit }: Strip, length: number): Cell[] {
  const cells = Array<Cell>(length).fill(barLooks.ruledOut);
  for (const { ranges, look } of layers) {
    for (const part of ranges.filter(sizeOf)) {
      const { min, max } = cellsOf(part, range, length);
      cells.fill(look, Math.max(0, min), Math.max(0, max + 1));
    }
  }
  if (!pointer) return cells;
  const pointed = cellOf(pointer.value, range, length);
  return cells.map((cell, index) => {
    if (index === pointed) return withinEnds(pointer, range);
    const takesSide = isSplit && cell !== barLooks.ruledOut;
    return takesSide ? { ...cell, color: sideColor(index, pointed) } : cell;
  });
}

export function barPicture(strip: Strip, length: number): string {
  const cells = cellsFor(strip, length);
  // Neighbouring cells of one look are painted together.
  const glyphs = cells.map(({ glyph }) => glyph).join('');
  return glyphs.replace(/(.)\1*/g, (same, _, start) => paint(same, cells[start]?.color));
}
