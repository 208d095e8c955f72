import JSON5 from 'json5';
import { isDate } from '../engine/modes/calendar.js';
import type { Days } from '../engine/modes/daily.js';
import type { SolvedPuzzles } from '../engine/modes/puzzles.js';
import { parseWholeNumber } from '../engine/round/entry.js';
import { noScore, type Score } from '../engine/round/scoring.js';
import { type Fields, formatVersion, isObject, isWhole, parseJson } from './json.js';
import type { Content, Format } from './stored-file.js';

export const highScoreFormat: Format<Score> = {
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
  part: keyof File & string,
  isGood: EntryTest,
): Format<File> {
  return {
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
  'days',
  (date, guesses) => isDate(date) && Array.isArray(guesses) && guesses.every(isWhole),
);

export const puzzlesFormat = entriesFormat<{ solved: SolvedPuzzles }>(
  'solved',
  (number, how) => /^\d+$/.test(number) && (how === 'alone' || how === 'helped'),
);

/** The cues are stored under the key `effects`. */
type Settings = { readonly effects?: boolean; readonly music?: boolean };

function isSetting(key: string, value: unknown): boolean {
  return typeof value === 'boolean' || (key !== 'effects' && key !== 'music');
}

export const settingsFormat: Format<Settings> = {
  empty: {},
  parse(text) {
    const file = parseJson(text, JSON5.parse);
    return typeof file === 'string' ? file : goodEntries(file, isSetting);
  },
  print: (settings) => `${JSON.stringify({ version: formatVersion, ...settings }, null, 2)}\n`,
};
