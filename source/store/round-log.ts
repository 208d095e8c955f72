import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { isDate } from '../engine/calendar.js';
import type { LoggedRound, LogLine } from '../engine/finished-round.js';
import { modeIds } from '../engine/modes.js';
import { contains } from '../engine/range.js';
import { formatVersion, parseJson, wholeNumber } from './json.js';
import { isMissing } from './text.js';

const lineSchema = v.object({
  version: v.literal(formatVersion),
  time: v.string(),
  mode: v.picklist(modeIds),
  level: v.optional(wholeNumber),
  date: v.optional(v.pipe(v.string(), v.check(isDate))),
  rules: v.object({
    min: wholeNumber,
    max: wholeNumber,
    guesses: v.nullable(wholeNumber),
    hints: v.boolean(),
  }),
  secret: wholeNumber,
  guesses: v.array(v.number()),
  outcome: v.picklist(['won', 'lost']),
  coached: v.boolean(),
  run: v.optional(v.object({ id: v.string(), points: wholeNumber, games: wholeNumber })),
});

function makesSense({ time, rules, secret, guesses }: LoggedRound): boolean {
  const isInRange = (value: number): boolean => Number.isInteger(value) && contains(rules, value);
  const isDated = !Number.isNaN(Date.parse(time));
  return isDated && isInRange(secret) && guesses.length > 0 && guesses.every(isInRange);
}

function parseLine(text: string): LogLine {
  const round = parseJson(lineSchema, text);
  if (round === 'newer') return round;
  return round !== 'damaged' && makesSense(round) ? round : 'unreadable';
}

function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last.toString() !== '\n';
}

/** One write in append mode, which the system keeps whole among other games: no lock is needed. */
export function appendRound(path: string, round: LoggedRound): void {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, 'a+');
  try {
    const line = JSON.stringify({ version: formatVersion, ...round });
    appendFileSync(file, `${endsMidLine(file) ? '\n' : ''}${line}\n`);
  } finally {
    closeSync(file);
  }
}

const chunkBytes = 1 << 16;
const longestLine = 1 << 20;

function* linesOf(path: string): Generator<string> {
  const file = openSync(path, 'r');
  try {
    const chunk = Buffer.alloc(chunkBytes);
    let rest = '';
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
      const lines = (rest + chunk.toString('utf8', 0, size)).split('\n');
      rest = lines.pop()?.slice(0, longestLine) ?? '';
      yield* lines;
    }
    yield rest;
  } finally {
    closeSync(file);
  }
}

/** A line at a time, so that the log's length costs no memory. */
export function* readRounds(path: string): Generator<LogLine> {
  try {
    for (const line of linesOf(path)) {
      const text = line.trim();
      if (text !== '') yield parseLine(text);
    }
  } catch (error) {
    if (!isMissing(error)) throw error;
  }
}
