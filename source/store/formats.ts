import { isDate } from '../engine/modes/calendar.js';
import type { Days } from '../engine/modes/daily-round.js';
import type { Solved } from '../engine/modes/solved-puzzles.js';
import { parseWholeNumber } from '../engine/round/entry.js';
import { noScore, type Score } from '../engine/round/scoring.js';
import {
  type Fields,
  formatVersion,
  isObject,
  isWhole,
  mendJson,
  parseJson,
  withoutLitter,
} from './json.js';
import type { Format } from './stored-file.js';

function parseScore(text: string): Score | 'damaged' {
  const lines = text.split(/[\r\n\u0085\u2028\u2029]/).filter((line) => line.trim() !== '');
  const [points, games] = lines.map(parseWholeNumber);
  return lines.length === 2 && isWhole(points) && isWhole(games) ? { points, games } : 'damaged';
}

export const highScoreFormat: Format<Score> = {
  empty: noScore,
  parse: parseScore,
  print: ({ points, games }) => `${points}\n${games}\n`,
  salvage(text) {
    const value = parseScore(withoutLitter(text));
    return typeof value === 'string' ? value : { value };
  },
};

/** A file whose one part holds entries, of which a bad one need not cost the others. */
function entriesFormat<Part extends string, Entry>(
  part: Part,
  isEntry: (key: string, value: unknown) => boolean,
): Format<Record<Part, Readonly<Record<string, Entry>>>> {
  type File = Record<Part, Readonly<Record<string, Entry>>>;
  const entriesOf = (file: Fields): [string, unknown][] => Object.entries(file[part] as Fields);
  const isGood = ([key, value]: [string, unknown]): boolean => isEntry(key, value);
  const hasPart = (file: Fields): boolean => isObject(file[part]);
  return {
    empty: { [part]: {} } as File,
    parse: (text) => parseJson(text, (file) => hasPart(file) && entriesOf(file).every(isGood)),
    print: (file) => `${JSON.stringify({ version: formatVersion, ...file })}\n`,
    salvage(text) {
      const file = parseJson<Fields>(mendJson(text), hasPart);
      if (typeof file === 'string') return file;
      const good = Object.fromEntries(entriesOf(file).filter(isGood));
      return {
        value: { ...file, [part]: good } as File,
        badKeys: entriesOf(file)
          .filter((entry) => !isGood(entry))
          .map(([key]) => key),
      };
    },
  };
}

function isDay(date: string, guesses: unknown): boolean {
  return isDate(date) && Array.isArray(guesses) && guesses.every(isWhole);
}

export const dailyFormat = entriesFormat<'days', Days[string]>('days', isDay);

function isSettingsFile({ effects = false, music = false }: Fields): boolean {
  return typeof effects === 'boolean' && typeof music === 'boolean';
}

/** The cues are stored under the key `effects`. */
type Settings = { readonly effects?: boolean; readonly music?: boolean };

export const settingsFormat: Format<Settings> = {
  empty: {},
  parse: (text) => parseJson(text, isSettingsFile),
  print: (settings) => `${JSON.stringify({ version: formatVersion, ...settings }, null, 2)}\n`,
  isLeftToMend: true,
};

export const puzzlesFormat = entriesFormat<'solved', Solved>(
  'solved',
  (_, how) => how === 'alone' || how === 'helped',
);
