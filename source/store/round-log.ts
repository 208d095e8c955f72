import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Days } from '../engine/modes/daily-round.js';
import type { LoggedRound, LogLine } from '../engine/records/finished-round.js';
import { limits } from './limits.js';
import { followLinks } from './links.js';
import { parseLine, printLine } from './log-line.js';
import { isMissing, sizeOfFile } from './text.js';

function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last.toString() !== '\n';
}

/** One write in append mode, which the system keeps whole among other games: no lock is needed. */
export function appendRound(path: string, round: LoggedRound): void {
  mkdirSync(dirname(followLinks(path)), { recursive: true });
  const file = openSync(path, 'a+');
  try {
    appendFileSync(file, `${endsMidLine(file) ? '\n' : ''}${printLine(round)}\n`);
  } finally {
    closeSync(file);
  }
}

const chunkBytes = 1 << 16;

function* linesOf(path: string): Generator<string> {
  if (sizeOfFile(path) === 0) return;
  const file = openSync(path, 'r');
  try {
    const chunk = Buffer.alloc(chunkBytes);
    let rest = '';
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
      const lines = (rest + chunk.toString('utf8', 0, size)).replaceAll('\r', '\n').split('\n');
      rest = lines.pop()?.slice(0, limits.lineLength + 1) ?? '';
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

/** The log has every finished daily, and so can stand in for days lost from their own file. */
export function readLoggedDays(path: string): Days {
  const days: Record<string, readonly number[]> = {};
  for (const round of readRounds(path)) {
    if (typeof round !== 'string' && round.date) days[round.date] ??= round.guesses;
  }
  return days;
}
