import chalk from 'chalk';
import { contains, numbersIn, type Range, sizeOf } from '../../engine/round/range.js';
import { type Look, paint } from '../theme.js';
import { barLooks, type Mark, type Strip, sideColor } from './bar.js';

// The numbers themselves, in one row or wrapped into several. A grid's shape follows from its range
// and its room alone, and a mark never widens its column, so nothing that happens can move a number.

export type Room = { readonly width: number; readonly rows: number };

export type Grid = {
  readonly rows: readonly Range[];
  /** For each of the grid's columns, the column of its room that follows its last digit. */
  readonly ends: readonly number[];
  /** A tight grid has one cell between its numbers, which a bracket may need. */
  readonly isTight: boolean;
  /** Whether a blank row follows each row. */
  readonly hasAir: boolean;
};

const mostNumbers = 100;
const longRow = 20;
const shortRow = 10;

/** A number needs two cells after it: for its own mark, and for a bracket. */
const markCells = 2;

function rowsOf(range: Range, perRow: number): Range[] {
  return Array.from({ length: Math.ceil(sizeOf(range) / perRow) }, (_, row) => {
    const min = range.min + row * perRow;
    return { min, max: Math.min(range.max, min + perRow - 1) };
  });
}

/** Where the columns end if the first starts at 0. Each is as wide as its highest number. */
function columnEnds(range: Range, perRow: number, gap: number): number[] {
  const ends: number[] = [];
  for (let column = 0; column < Math.min(perRow, sizeOf(range)); column++) {
    const highest = range.max - ((range.max - range.min - column) % perRow);
    const start = column === 0 ? 0 : (ends.at(-1) ?? 0) + gap;
    ends.push(start + String(highest).length);
  }
  return ends;
}

function gridOf(range: Range, perRow: number, gap: number, room: Room): Grid | undefined {
  const rows = rowsOf(range, perRow);
  const ends = columnEnds(range, perRow, gap);
  const margin = Math.floor((room.width - (ends.at(-1) ?? 0)) / 2);
  if (rows.length > room.rows || margin < Math.min(gap, markCells)) return undefined;
  return {
    rows,
    ends: ends.map((end) => margin + end),
    isTight: gap < markCells,
    hasAir: 2 * rows.length <= room.rows,
  };
}

/** The first shape that fits, with the widest of the gaps that it has room for. */
function firstGridOf(range: Range, gaps: readonly number[], room: Room): Grid | undefined {
  const size = sizeOf(range);
  if (size > mostNumbers) return undefined;
  const suitsShortRows = size > longRow && size <= mostNumbers / 2;
  const rowLengths = suitsShortRows ? [shortRow, longRow] : [longRow, shortRow];
  for (const perRow of rowLengths) {
    for (const gap of gaps) {
      const grid = gridOf(range, perRow, gap, room);
      if (grid) return grid;
    }
  }
  return undefined;
}

/** A grid with room for each mark beside its number. */
export function wideGridFor(range: Range, room: Room): Grid | undefined {
  return firstGridOf(range, room.rows > 1 ? [4, 3, 2] : [3, 2], room);
}

/** The best grid that fits. It gives undefined if the numbers are too many for the room. */
export function gridFor(range: Range, room: Room): Grid | undefined {
  return wideGridFor(range, room) ?? firstGridOf(range, [1], room);
}

/** With no grid the numbers are a line, which takes one row. */
export function rowsTakenBy(grid: Grid | undefined): number {
  const rows = grid?.rows.length ?? 1;
  return grid?.hasAir ? 2 * rows - 1 : rows;
}

function lookOf(value: number, { layers }: Strip): Look {
  const layer = layers.findLast(({ ranges }) => ranges.some((part) => contains(part, value)));
  return layer?.look ?? barLooks.ruledOut;
}

/** Brackets mark the doubtful numbers and the coach's, so that they can be told without colour. */
function bracketsOf(look: Look): readonly [opening: string, closing: string] {
  if (look === barLooks.doubtful) return ['(', ')'];
  return look === barLooks.best ? ['[', ']'] : ['', ''];
}

/** Styled text, and the cells that it takes before and after the end of its column. */
type Word = { readonly text: string; readonly before: number; readonly after: number };

/** A number that is out becomes a dot. */
function unmarkedWord(value: number, strip: Strip): Word {
  const look = lookOf(value, strip);
  if (look === barLooks.ruledOut) return { text: paint('·', look.color), before: 1, after: 0 };
  const { pointer, isSplit } = strip;
  const color = pointer && isSplit ? sideColor(value, pointer.value) : look.color;
  return { text: paint(chalk.bold(value), color), before: String(value).length, after: 0 };
}

/** Where there is no room for both, the mark stands in its number's place. */
function markedWord({ value, glyph, color }: Mark, { isTight }: Grid): Word {
  if (isTight) return { text: paint(glyph, color), before: 1, after: 0 };
  return { text: paint(`${value}${glyph}`, color), before: String(value).length, after: 1 };
}

function inBrackets(word: Word, value: number, row: Range, strip: Strip): Word {
  const look = lookOf(value, strip);
  const goesOnTo = (next: number): boolean => contains(row, next) && lookOf(next, strip) === look;
  const [left, right] = bracketsOf(look);
  const opening = goesOnTo(value - 1) ? '' : left;
  const closing = goesOnTo(value + 1) ? '' : right;
  return {
    text: paint(opening, look.color) + word.text + paint(closing, look.color),
    before: word.before + opening.length,
    after: word.after + closing.length,
  };
}

/** Draws the strip's numbers. The pointer covers a guess, and a later guess covers an earlier one. */
export function gridPicture(grid: Grid, strip: Strip, guesses: readonly Mark[]): string {
  const marks = new Map(guesses.map((mark) => [mark.value, mark]));

  function wordFor(value: number): Word {
    if (value === strip.pointer?.value) {
      const word = markedWord(strip.pointer, grid);
      return { ...word, text: chalk.bold.underline(word.text) };
    }
    const mark = marks.get(value);
    return mark ? markedWord(mark, grid) : unmarkedWord(value, strip);
  }

  function lineFor(row: Range): string {
    let line = '';
    let used = 0;
    for (const [column, value] of numbersIn(row).entries()) {
      const { text, before, after } = inBrackets(wordFor(value), value, row, strip);
      const end = grid.ends[column] ?? 0;
      line += ' '.repeat(end - before - used) + text;
      used = end + after;
    }
    return line;
  }

  return grid.rows.map(lineFor).join(grid.hasAir ? '\n\n' : '\n');
}
