import * as v from 'valibot';
import { isDate } from '../engine/calendar.js';
import type { Days } from '../engine/daily.js';
import { parseWholeNumber } from '../engine/entry.js';
import { noScore, type Score } from '../engine/scoring.js';
import type { Sound } from '../engine/state.js';
import { formatVersion, parseJson, wholeNumber } from './json.js';
import type { Format } from './stored-file.js';

export const highScoreFormat: Format<Score> = {
  empty: noScore,
  parse(text) {
    const lines = text.split(/[\r\n\u0085\u2028\u2029]/).filter((line) => line.trim() !== '');
    const [points, games] = lines.map(parseWholeNumber);
    const isSound = lines.length === 2 && v.is(wholeNumber, points) && v.is(wholeNumber, games);
    return isSound ? { points, games } : 'damaged';
  },
  print: ({ points, games }) => `${points}\n${games}\n`,
};

const dailySchema = v.object({
  version: v.literal(formatVersion),
  days: v.record(v.pipe(v.string(), v.check(isDate)), v.array(wholeNumber)),
});

export const dailyFormat: Format<{ readonly days: Days }> = {
  empty: { days: {} },
  parse: (text) => parseJson(dailySchema, text),
  print: (file) => `${JSON.stringify({ version: formatVersion, ...file })}\n`,
};

const settingsSchema = v.object({
  version: v.optional(v.literal(formatVersion)),
  effects: v.optional(v.boolean()),
  music: v.optional(v.boolean()),
});

export const settingsFormat: Format<Partial<Sound>> = {
  empty: {},
  parse: (text) => parseJson(settingsSchema, text),
  print: (settings) => `${JSON.stringify({ version: formatVersion, ...settings }, null, 2)}\n`,
  isLeftToMend: true,
};
