import { isDate } from '../engine/modes/calendar.js';
import type { Days } from '../engine/modes/daily-round.js';
import type { SolvedPuzzles } from '../engine/modes/solved-puzzles.js';
import { parseWholeNumber } from '../engine/round/entry.js';
import { noScore, type Score } from '../engine/round/scoring.js';
import { type Fields, formatVersion, isObject, isWhole, parseJson } from './json.js';
import type { Format } from './stored-file.js';

export const highScoreFormat: Format<Score> = {
  empty: noScore,
  parse(text) {
    const lines = text.split(/[\r\n\u0085\u2028\u2029]/).filter((line) => line.trim() !== '');
    const [points, games] = lines.map(parseWholeNumber);
    const isValid = lines.length === 2 && isWhole(points) && isWhole(games);
    return isValid ? { points, games } : 'damaged';
  },
  print: ({ points, games }) => `${points}\n${games}\n`,
};

function isDailyFile({ days }: Fields): boolean {
  const isDay = ([date, guesses]: [string, unknown]): boolean =>
    isDate(date) && Array.isArray(guesses) && guesses.every(isWhole);
  return isObject(days) && Object.entries(days).every(isDay);
}

export const dailyFormat: Format<{ readonly days: Days }> = {
  empty: { days: {} },
  parse: (text) => parseJson(text, isDailyFile),
  print: (file) => `${JSON.stringify({ version: formatVersion, ...file })}\n`,
};

function isSettingsFile({ effects = false, music = false }: Fields): boolean {
  return typeof effects === 'boolean' && typeof music === 'boolean';
}

type Settings = { readonly effects?: boolean; readonly music?: boolean };

export const settingsFormat: Format<Settings> = {
  empty: {},
  parse: (text) => parseJson(text, isSettingsFile),
  print: (settings) => `${JSON.stringify({ version: formatVersion, ...settings }, null, 2)}\n`,
  isLeftToMend: true,
};

function isPuzzlesFile({ solved }: Fields): boolean {
  return (
    isObject(solved) && Object.values(solved).every((how) => how === 'alone' || how === 'helped')
  );
}

export const puzzlesFormat: Format<{ readonly solved: SolvedPuzzles }> = {
  empty: { solved: {} },
  parse: (text) => parseJson(text, isPuzzlesFile),
  print: (file) => `${JSON.stringify({ version: formatVersion, ...file })}\n`,
};
