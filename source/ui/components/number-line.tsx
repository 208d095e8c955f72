import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Board } from '../../engine/round/board.js';
import { counted } from '../../engine/round/messages.js';
import { numbersLeft, positionOf } from '../../engine/round/position.js';
import { middleOf, type Range, sizeOf } from '../../engine/round/range.js';
import { useLayout } from '../layout.js';
import { colors, type Look } from '../theme.js';

type Props = {
  readonly board: Board;
  /** The number being typed or asked about. */
  readonly pointer: number | undefined;
  /** The coach's best guesses. */
  readonly band?: Range;
};

const looks = {
  ruledOut: { glyph: '─', color: colors.muted },
  possible: { glyph: '━', color: colors.accent },
  best: { glyph: '▒', color: colors.good },
  missed: { glyph: '×', color: colors.muted },
  pointer: { glyph: '◆', color: colors.higher },
} as const satisfies Record<string, Look>;

/** The cells that a range covers. Every number has at least one, however long the line. */
function cellsOf(range: Range, whole: Range, length: number): Range {
  const edge = (value: number): number =>
    Math.floor(((value - whole.min) * length) / sizeOf(whole));
  return { min: edge(range.min), max: Math.max(edge(range.min), edge(range.max + 1) - 1) };
}

/** The ends of what is possible, each under its own end of the bar where there is room. */
function captionOf(possible: Range, cells: Range, indent: number, width: number): string {
  const [low, high] = [String(possible.min), String(possible.max)];
  const span = Math.max(sizeOf(cells), low.length + 1 + high.length);
  const ends = low === high ? low : low + high.padStart(span - low.length);
  const start = indent + cells.min - Math.floor((ends.length - sizeOf(cells)) / 2);
  return ' '.repeat(Math.max(0, Math.min(start, width - ends.length))) + ends;
}

/** Puts the count into the widest gap of the caption, or leaves it out. */
function withCount(caption: string, count: string, width: number): string {
  const line = caption.padEnd(width);
  const [gap] = [...line.matchAll(/ +/g)].sort((a, b) => b[0].length - a[0].length);
  if (!gap || gap[0].length < count.length + 4) return caption;
  const start = gap.index + Math.floor((gap[0].length - count.length) / 2);
  return (line.slice(0, start) + count + line.slice(start + count.length)).trimEnd();
}

export function NumberLine({ board, pointer, band }: Props): ReactElement {
  const { width } = useLayout();
  const { rules } = board;
  const [low, high] = [`${rules.min} `, ` ${rules.max}`];
  const length = width - low.length - high.length;
  const position = positionOf(board);
  const { possible, misses } = position;

  const cells = Array<Look>(length).fill(looks.ruledOut);
  const cover = (range: Range, look: Look): void => {
    const { min, max } = cellsOf(range, rules, length);
    if (sizeOf(range) > 0) cells.fill(look, min, max + 1);
  };
  const mark = (value: number, look: Look): void => {
    cells[middleOf(cellsOf({ min: value, max: value }, rules, length))] = look;
  };
  cover(possible, looks.possible);
  if (band) cover(band, looks.best);
  for (const miss of misses) {
    cover({ min: miss, max: miss }, looks.ruledOut);
    mark(miss, looks.missed);
  }
  if (pointer !== undefined) mark(pointer, looks.pointer);

  const left = numbersLeft(position);
  const isNarrowed = left > 0 && sizeOf(possible) < sizeOf(rules);
  const ends = isNarrowed
    ? captionOf(possible, cellsOf(possible, rules, length), low.length, width)
    : '';

  return (
    <Box flexDirection="column">
      <Text>
        {low}
        {runsOf(cells).map(({ start, look, text }) => (
          <Text key={start} color={look.color}>
            {text}
          </Text>
        ))}
        {high}
      </Text>
      <Text color={colors.muted}>{withCount(ends, `${counted(left, 'number')} left`, width)}</Text>
    </Box>
  );
}

type Run = { readonly start: number; readonly look: Look; text: string };

function runsOf(cells: readonly Look[]): Run[] {
  const runs: Run[] = [];
  for (const [start, look] of cells.entries()) {
    const run = runs.at(-1);
    if (run?.look === look) run.text += look.glyph;
    else runs.push({ start, look, text: look.glyph });
  }
  return runs;
}
