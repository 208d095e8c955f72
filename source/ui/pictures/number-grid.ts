import chalk from 'chalk';
import type { Answer } from '../../engine/round/board.js';
import { contains, numbersIn, type Range, sizeOf } from '../../engine/round/range.js';
import { answerLooks, type Look, paint } from '../theme.js';
import { barLooks, type Mark, type Strip, sideColor } from './bar.js';

// The numbers themselves, in one row or wrapped into several. A grid's shape follows from its range
// and its room alone, and a mark never widens its column, so nothing that happens can move a number.

export type Room = { readonly width: number; readonly rows: number };

export type Grid = {
  readonly rows: readonly Range[];
  /** For each of the grid's columns, the column of its room that follows its last digit. */
  readonly ends: readonly number[];
  /** The columns of its room. */
  readonly width: number;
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

function gridOfShape(range: Range, perRow: number, gap: number, room: Room): Grid | undefined {
  const rows = rowsOf(range, perRow);
  const ends = columnEnds(range, perRow, gap);
  const margin = Math.floor((room.width - (ends.at(-1) ?? 0)) / 2);
  if (rows.length > room.rows || margin < Math.min(gap, markCells)) return undefined;
  return {
    rows,
    ends: ends.map((end) => margin + end),
    width: room.width,
    hasAir: 2 * rows.length <= room.rows,
  };
}

/** The first shape that fits, with the widest of the gaps that it has room for. */
function firstGridToFit(range: Range, gaps: readonly number[], room: Room): Grid | undefined {
  const size = sizeOf(range);
  if (size > mostNumbers) return undefined;
  const suitsShortRows = size > longRow && size <= mostNumbers / 2;
  const rowLengths = suitsShortRows ? [shortRow, longRow] : [longRow, shortRow];
  for (const perRow of rowLengths) {
    for (const gap of gaps) {
      const grid = gridOfShape(range, perRow, gap, room);
      if (grid) return grid;
    }
  }
  return undefined;
}

/** A grid with room for both a mark and a bracket after each number. */
export function roomyGrid(range: Range, room: Room): Grid | undefined {
  return firstGridToFit(range, room.rows > 1 ? [4, 3, 2] : [3, 2], room);
}

/** A tight grid has one cell between its numbers. With too many even for that, there is no grid. */
export function roomyOrTightGrid(range: Range, room: Room): Grid | undefined {
  return roomyGrid(range, room) ?? firstGridToFit(range, [1], room);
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

/** A piece of a row. The pointer is underlined, as well as bold. */
type Span = {
  readonly text: string;
  readonly color?: string;
  readonly weight?: 'bold' | 'underlined';
};

/** What stands in a number's place, and how many of its cells come after the end of the column. */
type Word = { readonly spans: readonly Span[]; readonly after: number };

/** A number that is out becomes a dot. */
function unmarkedWord(value: number, look: Look, { pointer, isSplit }: Strip): Word {
  if (look === barLooks.ruledOut) return { spans: [{ text: '·', color: look.color }], after: 0 };
  const color = pointer && isSplit ? sideColor(value, pointer.value) : look.color;
  return { spans: [{ text: String(value), color, weight: 'bold' }], after: 0 };
}

/** A mark follows its numeral. With no cell for both, `alone` stands in the numeral's place. */
function markedWords(
  { value, glyph, color }: Mark,
  alone: string,
  weight?: Span['weight'],
): Word[] {
  return [
    { spans: [{ text: `${value}${glyph}`, color, weight }], after: 1 },
    { spans: [{ text: alone, color, weight }], after: 0 },
  ];
}

/** `looks` are those of the number before this one in its row, its own, and the next one's. */
function inBrackets(
  word: Word,
  [before, own, next]: readonly [Look | undefined, Look, Look | undefined],
): Word {
  const [left, right] = bracketsOf(own);
  const opening = left && before !== own ? [{ text: left, color: own.color }] : [];
  const closing = right && next !== own ? [{ text: right, color: own.color }] : [];
  return { spans: [...opening, ...word.spans, ...closing], after: word.after + closing.length };
}

function lengthOf(spans: readonly Span[]): number {
  return spans.reduce((sum, { text }) => sum + text.length, 0);
}

function painted({ text, color, weight }: Span): string {
  if (weight === 'underlined') return chalk.bold.underline(paint(text, color));
  return paint(weight ? chalk.bold(text) : text, color);
}

/** A word, and the column at which it starts. */
type PlacedWord = { readonly spans: readonly Span[]; readonly start: number };

/**
 * Takes for each column the first of its words that ends before the next column's begins. That is
 * why it works from the right. Only a bracket can take the cell that a mark would have.
 */
function placed(choices: readonly (readonly Word[])[], { ends, width }: Grid): PlacedWord[] {
  const words: PlacedWord[] = [];
  for (const [column, ways] of [...choices.entries()].reverse()) {
    const end = ends[column] ?? 0;
    const freeCells = (words[0]?.start ?? width) - end;
    const { spans = [], after = 0 } = ways.find((way) => way.after <= freeCells) ?? {};
    words.unshift({ spans, start: end + after - lengthOf(spans) });
  }
  return words;
}

/** Neighbours of one style are painted together, since every escape code slows Ink down. */
function lineOf(words: readonly PlacedWord[]): string {
  const runs: Span[] = [];
  let used = 0;
  for (const { spans, start } of words) {
    let gap = ' '.repeat(start - used);
    for (const span of spans) {
      const last = runs.at(-1);
      if (last && last.color === span.color && last.weight === span.weight) {
        runs[runs.length - 1] = { ...last, text: last.text + gap + span.text };
      } else {
        runs.push({ text: gap }, span);
      }
      gap = '';
    }
    used = start + lengthOf(spans);
  }
  return runs.map(painted).join('');
}

/** Draws the strip's numbers. A guess has the mark of its answer, unless the pointer covers it. */
export function gridPicture(
  grid: Grid,
  strip: Strip,
  answers: ReadonlyMap<number, Answer>,
): string {
  function wordsFor(value: number, look: Look): Word[] {
    if (value === strip.pointer?.value) return markedWords(strip.pointer, `${value}`, 'underlined');
    const answer = answers.get(value);
    if (!answer) return [unmarkedWord(value, look, strip)];
    return markedWords({ value, ...answerLooks[answer] }, answerLooks[answer].glyph);
  }

  function rowText(row: Range): string {
    const looks = numbersIn(row).map((value) => lookOf(value, strip));
    const choices = looks.map((look, column) =>
      wordsFor(row.min + column, look).map((word) =>
        inBrackets(word, [looks[column - 1], look, looks[column + 1]]),
      ),
    );
    return lineOf(placed(choices, grid));
  }

  return grid.rows.map(rowText).join(grid.hasAir ? '\n\n' : '\n');
}
