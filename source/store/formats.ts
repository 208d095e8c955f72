import JSON5 from 'json5';
import { isDate } from '../engine/modes/calendar.js';
import { guessLimits, numberLimits } from '../engine/modes/custom.js';
import type { Days } from '../engine/modes/daily.js';
import type { SolvedPuzzles } from '../engine/modes/puzzles.js';
import { parseWholeNumber } from '../engine/round/entry.js';
import { noScore, type Score } from '../engine/round/scoring.js';
import type { Saved } from './notices.js';

// These are the formats of the files, which every later release must still open. Nothing is ever
// mended: a file that does not parse is damaged, and none of it is used.

/** These are far above real use. A file or a line that is past one of them counts as damaged. */
export const limits = {
  /** Fifty years of dailies take 1.2 MB. Parsing a file of brackets takes 250 times its size. */
  fileBytes: 1.5 * 2 ** 20,
  lineLength: 1 << 20,
  nesting: 200,
  number: numberLimits.max,
  guessesAllowed: guessLimits.max,
  level: 100,
} as const;

export type Unusable = 'damaged' | 'newer';

/** What a file that parses holds, and the keys of any bad entries that were left out of it. */
export type Content<Value> = { readonly value: Value; readonly badKeys: readonly string[] };

export type Format<Value> = {
  /** What one save of the file keeps, for a notice that it failed. */
  readonly saved: Saved;
  /** What a missing or empty file holds. */
  readonly empty: Value;
  readonly parse: (text: string) => Content<Value> | Unusable;
  readonly print: (value: Value) => string;
};

/** All the JSON formats share it. Raising it needs a migration that opens the tests' samples. */
export const formatVersion = 1;

export type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= limits.number;
}

function isNestedWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isNestedWithin(inner, depth - 1));
}

/** Keys that this version does not know stay in the result, so that a save keeps them. */
export function parseJson(text: string, parse: (text: string) => unknown): Fields | Unusable {
  let value: unknown;
  try {
    value = parse(text);
  } catch {
    return 'damaged';
  }
  if (!isObject(value)) return 'damaged';
  const { version = formatVersion } = value;
  if (typeof version === 'number' && version > formatVersion) return 'newer';
  // Each level takes two brackets, so a short text need not be walked.
  const isShallow = text.length <= 2 * limits.nesting || isNestedWithin(value, limits.nesting);
  return version === formatVersion && isShallow ? value : 'damaged';
}

export const highScoreFormat: Format<Score> = {
  saved: 'Score',
  empty: noScore,
  parse(text) {
    const lines = text.split(/[\r\n\u0085\u2028\u2029]/).filter((line) => line.trim() !== '');
    if (lines.length !== 2) return 'damaged';
    const [points, games] = lines.map(parseWholeNumber);
    return isWhole(points) && isWhole(games)
      ? { value: { points, games }, badKeys: [] }
      : 'damaged';
  },
  print: ({ points, games }) => `${points}\n${games}\n`,
};

type EntryTest = (key: string, value: unknown) => boolean;

/** A bad entry costs only itself. */
function goodEntries(entries: Fields, isGood: EntryTest): Content<Fields> {
  const good = Object.entries(entries).filter(([key, value]) => isGood(key, value));
  const badKeys = Object.keys(entries).filter((key) => !isGood(key, entries[key]));
  return { value: Object.fromEntries(good), badKeys };
}

/** A file that has all its entries under one key. */
function entriesFormat<File extends Fields>(
  saved: Saved,
  part: keyof File & string,
  isGood: EntryTest,
): Format<File> {
  return {
    saved,
    empty: { [part]: {} } as File,
    parse(text) {
      const file = parseJson(text, JSON5.parse);
      if (typeof file === 'string') return file;
      if (!isObject(file[part])) return 'damaged';
      const { value, badKeys } = goodEntries(file[part], isGood);
      return { value: { ...file, [part]: value } as File, badKeys };
    },
    print: (file) => `${JSON.stringify({ version: formatVersion, ...file })}\n`,
  };
}

export const dailyFormat = entriesFormat<{ days: Days }>(
  'Guess',
  'days',
  (date, guesses) => isDate(date) && Array.isArray(guesses) && guesses.every(isWhole),
);

export const puzzlesFormat = entriesFormat<{ solved: SolvedPuzzles }>(
  'Puzzle',
  'solved',
  (number, how) => /^\d+$/.test(number) && (how === 'alone' || how === 'helped'),
);

/** The cues are stored under the key `effects`. */
type Settings = { readonly effects?: boolean; readonly music?: boolean };

function isSetting(key: string, value: unknown): boolean {
  return typeof value === 'boolean' || (key !== 'effects' && key !== 'music');
}

export const settingsFormat: Format<Settings> = {
  saved: 'Setting',
  empty: {},
  parse(text) {
    const file = parseJson(text, JSON5.parse);
    return typeof file === 'string' ? file : goodEntries(file, isSetting);
  },
  print: (settings) => `${JSON.stringify({ version: formatVersion, ...settings }, null, 2)}\n`,
};
