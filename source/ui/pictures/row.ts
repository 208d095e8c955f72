import wrapAnsi from 'wrap-ansi';
import { colors, type Look } from '../theme.js';

/** Text in one style. */
export type Span = {
  readonly text: string;
  readonly color?: string;
  readonly isBold?: boolean;
};

/** One line of the screen. Every glyph that the game draws is one cell wide. */
export type Row = readonly Span[];

export function muted(text: string): Span {
  return { text, color: colors.muted };
}

export function accented(text: string): Span {
  return { text, color: colors.accent, isBold: true };
}

export function blank(width: number): Span {
  return { text: ' '.repeat(Math.max(0, width)) };
}

export function blankRows(count: number): Row[] {
  return Array<Row>(Math.max(0, count)).fill([]);
}

export function widthOf(row: Row): number {
  return row.reduce((width, { text }) => width + text.length, 0);
}

export function centred(row: Row, width: number): Row {
  return [blank(Math.floor((width - widthOf(row)) / 2)), ...row];
}

/** Unlike Ink's own wrapping, this tells the height in advance and starts no line with a space. */
export function wrap(line: string, width: number): string[] {
  if (line.length <= width) return [line];
  return wrapAnsi(line, width, { hard: true, trim: !line.startsWith(' ') }).split('\n');
}

export function wrapped(span: Span, width: number): Row[] {
  return wrap(span.text, width).map((text) => [{ ...span, text }]);
}

/** Of several wordings, the longest first, the first that fits, or else the last. */
export function firstToFit(texts: readonly string[], width: number): string {
  return texts.find(({ length }) => length <= width) ?? texts.at(-1) ?? '';
}

/** The longest wording that takes no more rows than the shortest does. */
export function wrappedWording(
  texts: readonly string[],
  style: Omit<Span, 'text'>,
  width: number,
): Row[] {
  const choices = texts.map((text) => wrapped({ ...style, text }, width));
  return choices.find(({ length }) => length <= (choices.at(-1)?.length ?? 0)) ?? [];
}

export function spaced(spans: readonly Span[], gap: number): Row {
  return spans.flatMap((span) => [blank(gap), span]).slice(1);
}

export function padded(row: Row, width: number): Row {
  return [...row, blank(width - widthOf(row))];
}

export function sideBySide(left: readonly Row[], right: readonly Row[], leftWidth: number): Row[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, index) => [
    ...padded(left[index] ?? [], leftWidth),
    ...(right[index] ?? []),
  ]);
}

/** Joins neighbouring cells of one look. */
export function spansOf(cells: readonly Look[]): Row {
  const spans: { text: string; color: string }[] = [];
  for (const { glyph, color } of cells) {
    const last = spans.at(-1);
    if (last?.color === color) last.text += glyph;
    else spans.push({ text: glyph, color });
  }
  return spans;
}
