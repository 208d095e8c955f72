import { isDate } from '../engine/modes/calendar.js';
import { loggedModes } from '../engine/modes/table.js';
import type { LoggedRound, LogLine } from '../engine/records/stats.js';
import { type Fields, formatVersion, isObject, isWhole, parseJson } from './json.js';
import { limits } from './limits.js';

// Checked by hand: a schema library is too slow for the stats of a long log.

function isPlayable({ rules, secret, guesses }: Fields): boolean {
  if (!isObject(rules) || !Array.isArray(guesses)) return false;
  const { min, max, guesses: limit, hints } = rules;
  if (!isWhole(min) || !isWhole(max) || typeof hints !== 'boolean') return false;
  const isInRange = (value: unknown): boolean => isWhole(value) && value >= min && value <= max;
  // No game goes without both hints and a limit, and judging one could take minutes.
  const isWithinLimit =
    limit === null
      ? hints
      : isWhole(limit) && limit <= limits.guessesAllowed && guesses.length <= limit;
  return isWithinLimit && isInRange(secret) && guesses.length > 0 && guesses.every(isInRange);
}

function isRun(run: unknown): boolean {
  return isObject(run) && typeof run.id === 'string' && isWhole(run.points) && isWhole(run.games);
}

const lastTime = Date.UTC(9999, 0);

function isTime(time: unknown): boolean {
  const milliseconds = typeof time === 'string' ? Date.parse(time) : Number.NaN;
  return milliseconds >= 0 && milliseconds <= lastTime;
}

function isRound(fields: Fields): boolean {
  const { time, mode, level, date, outcome, run } = fields;
  return (
    isTime(time) &&
    loggedModes.some(({ id }) => id === mode) &&
    (level === undefined || (isWhole(level) && level <= limits.level)) &&
    (date === undefined || (typeof date === 'string' && isDate(date))) &&
    (outcome === 'won' || outcome === 'lost') &&
    (run === undefined || isRun(run)) &&
    isPlayable(fields)
  );
}

export function parseLine(text: string): LogLine {
  if (text.length > limits.lineLength) return 'unreadable';
  const fields = parseJson(text, JSON.parse);
  if (fields === 'newer') return fields;
  return fields !== 'damaged' && isRound(fields) ? (fields as LoggedRound) : 'unreadable';
}

export function printLine(round: LoggedRound): string {
  return JSON.stringify({ version: formatVersion, ...round });
}
