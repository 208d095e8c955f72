import { appendFileSync, closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { isDate } from '../engine/modes/calendar.js';
import type { Days } from '../engine/modes/daily.js';
import { loggedModes } from '../engine/modes/table.js';
import { FirstTries, isDaily } from '../engine/records/first-tries.js';
import type { LoggedRound, LogLine } from '../engine/records/stats.js';
import type { Unread } from '../engine/round/unread.js';
import { makeFolder } from '../system.js';
import { isMissing, placeOf, sizeOfFile } from './disk.js';
import { type Fields, formatVersion, isObject, isWhole, limits, parseJson } from './formats.js';
import { type Notices, unreadNotice } from './notices.js';

// The log has a line of JSON for each finished round, and is only ever appended to. Its lines are
// checked by hand, because a schema library is too slow for the stats of a long log.

function isPlayable({ rules, secret, guesses }: Fields): boolean {
  if (!isObject(rules) || !Array.isArray(guesses)) return false;
  const { min, max, guesses: limit, hints } = rules;
  if (!isWhole(min) || !isWhole(max) || typeof hints !== 'boolean') return false;
  const isInRange = (value: unknown): boolean => isWhole(value) && value >= min && value <= max;
  // No game has both unlimited guesses and no hints, and judging such a round could take minutes.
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

function parseLine(text: string): LogLine {
  if (text.length > limits.lineLength) return 'unreadable';
  const fields = parseJson(text, JSON.parse);
  if (fields === 'newer') return fields;
  return fields !== 'damaged' && isRound(fields) ? (fields as LoggedRound) : 'unreadable';
}

export function printLine(round: LoggedRound): string {
  return JSON.stringify({ version: formatVersion, ...round });
}

function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last.toString() !== '\n';
}

/** The system keeps one appended write whole, even among several games, so no lock is needed. */
function appendRound(path: string, round: LoggedRound): void {
  makeFolder(dirname(placeOf(path)));
  const file = openSync(path, 'a+');
  try {
    appendFileSync(file, `${endsMidLine(file) ? '\n' : ''}${printLine(round)}\n`);
  } finally {
    closeSync(file);
  }
}

const chunkBytes = 1 << 16;

/** Reads a chunk at a time and cuts an endless line short, so a long log costs no memory. */
function* linesOf(path: string): Generator<string> {
  const file = openSync(path, 'r');
  const [chunk, decoder] = [Buffer.alloc(chunkBytes), new StringDecoder()];
  let unfinished = '';
  try {
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
      const text = unfinished + decoder.write(chunk.subarray(0, size));
      const lines = text.replaceAll('\r', '\n').split('\n');
      unfinished = lines.pop()?.slice(0, limits.lineLength + 1) ?? '';
      yield* lines;
    }
    yield unfinished;
  } finally {
    closeSync(file);
  }
}

/** Gives a text that changes whenever the log does, or undefined while there is no log. */
function stampOf(path: string): string | undefined {
  try {
    return `${sizeOfFile(path)} ${statSync(path).mtimeMs}`;
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

function daysIn(
  texts: Iterable<string>,
  onLine: (line: LogLine) => void,
  word: string,
): Days | Unread {
  const firstTries = new FirstTries();
  let hasLines = false;
  let hasRound = false;
  for (const text of texts) {
    const isWanted = !hasRound || text.includes(word);
    if (!isWanted || text.trim() === '') continue;
    const line = parseLine(text.trim());
    hasLines = true;
    hasRound ||= typeof line !== 'string';
    if (isDaily(line)) firstTries.add(line);
    onLine(line);
  }
  return hasLines && !hasRound ? 'unread' : firstTries.days();
}

export class RoundLog {
  #dailies: { readonly stamp?: string; readonly days: Days | Unread } = { days: {} };

  constructor(
    private readonly path: string | null,
    private readonly notices: Notices,
  ) {}

  append(round: LoggedRound): void {
    this.notices.attemptSave('Round', this.path, (path) => appendRound(path, round));
  }

  /**
   * Hands over at least the lines that hold `word`, and gives the dailies among them. The log is
   * unread if it fails part-way, or has lines and not one round.
   */
  read(onLine: (line: LogLine) => void, word = ''): Days | Unread {
    if (this.path === null) return {};
    const days = this.notices.attemptRead(this.path, (path) => {
      const stamp = stampOf(path);
      const days = daysIn(stamp ? linesOf(path) : [], onLine, word);
      if (days === 'unread') this.notices.add(unreadNotice(path, 'no readable line'));
      this.#dailies = { stamp, days };
      return days;
    });
    return days ?? 'unread';
  }

  /** Every guess of a daily asks for the finished days, so only a changed log is read again. */
  days(): Days | Unread {
    if (this.path === null) return {};
    const { stamp, days } = this.#dailies;
    const isUnchanged = this.notices.attemptRead(this.path, (path) => stampOf(path) === stamp);
    return isUnchanged ? days : this.read(() => {}, '"daily"');
  }
}
