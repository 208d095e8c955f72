import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import type { LoggedRound, LogLine } from '../engine/records/finished-round.js';
import { parseLine, printLine } from './log-line.js';
import { isMissing } from './text.js';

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
    appendFileSync(file, `${endsMidLine(file) ? '\n' : ''}${printLine(round)}\n`);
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
      const lines = (rest + chunk.toString('utf8', 0, size)).replaceAll('\r', '\n').split('\n');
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
