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
  pointer: { glyph: '◆', color: colors.higher },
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

/** A stretch of numbers to draw, and the one to point at. */
export type Strip = {
  readonly range: Range;
  readonly layers: readonly Layer[];
  readonly pointer?: number;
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

function glyphAt(pointer: number, { min, max }: Range): string {
  if (pointer < min) return '←';
  return pointer > max ? '→' : barLooks.pointer.glyph;
}

export function barPicture({ range, layers, pointer }: Strip, length: number): string {
  const cells = Array<Look>(length).fill(barLooks.ruledOut);
  for (const { ranges, look } of layers) {
    for (const part of ranges.filter(sizeOf)) {
      const { min, max } = cellsOf(part, range, length);
      cells.fill(look, Math.max(0, min), Math.max(0, max + 1));
    }
  }
  if (pointer !== undefined) {
    const glyph = glyphAt(pointer, range);
    cells[cellOf(pointer, range, length)] = { ...barLooks.pointer, glyph };
  }
  // Neighbouring cells of one look are painted together.
  const glyphs = cells.map(({ glyph }) => glyph).join('');
  return glyphs.replace(/(.)\1*/g, (same, _, start) => paint(same, cells[start]?.color ?? ''));
}
