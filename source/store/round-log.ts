import { appendFileSync, closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Days } from '../engine/modes/daily-round.js';
import type { LoggedRound, LogLine } from '../engine/records/finished-round.js';
import { makeFolder } from '../system/make-folder.js';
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
  makeFolder(dirname(followLinks(path)));
  const file = openSync(path, 'a+');
  try {
    appendFileSync(file, `${endsMidLine(file) ? '\n' : ''}${printLine(round)}\n`);
  } finally {
    closeSync(file);
  }
}

const chunkBytes = 1 << 16;
const [lineFeed, carriageReturn] = [0x0a, 0x0d];

function withLineFeeds(bytes: Buffer): Buffer {
  for (let at = bytes.indexOf(carriageReturn); at >= 0; at = bytes.indexOf(carriageReturn, at)) {
    bytes[at] = lineFeed;
  }
  return bytes;
}

/** The file in pieces that end where a line does. They share one buffer, so length costs no memory. */
function* blocksOf(path: string): Generator<Buffer> {
  if (!stampOf(path)) return;
  const file = openSync(path, 'r');
  try {
    const longestKept = limits.lineLength + 1;
    const buffer = Buffer.allocUnsafe(longestKept + chunkBytes);
    for (let kept = 0, isOver = false; !isOver; ) {
      const size = readSync(file, buffer, kept, chunkBytes, null);
      isOver = size === 0;
      const filled = kept + (isOver ? buffer.write('\n', kept) : size);
      const end = withLineFeeds(buffer.subarray(0, filled)).lastIndexOf(lineFeed) + 1;
      yield buffer.subarray(0, end);
      kept = buffer.copy(buffer, 0, end, Math.min(filled, end + longestKept));
    }
  } finally {
    closeSync(file);
  }
}

/** Changes when the log does. Undefined while there is none. */
export function stampOf(path: string): string | undefined {
  try {
    return `${sizeOfFile(path)} ${statSync(path).mtimeMs}`;
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

export function* readRounds(path: string): Generator<LogLine> {
  for (const block of blocksOf(path)) {
    for (const line of block.toString().split('\n')) {
      const text = line.trim();
      if (text !== '') yield parseLine(text);
    }
  }
}

/** Only `daily` has a y, and one byte is found several times faster than a word. */
const dailyMark = 'y'.charCodeAt(0);
const markAndDateBytes = 'y","date":"YYYY-MM-DD"'.length;

/** It goes from the end, since a date's last line counts, and parses no more lines than it must. */
function daysIn(block: Buffer): Days {
  const days: Record<string, readonly number[]> = {};
  const settled = new Set<string>();
  for (let at = block.lastIndexOf(dailyMark); at > 0; at = block.lastIndexOf(dailyMark, at - 1)) {
    const glimpse = block.toString('latin1', at, at + markAndDateBytes);
    if (settled.has(glimpse)) continue;
    const [start, end] = [block.lastIndexOf(lineFeed, at) + 1, block.indexOf(lineFeed, at)];
    const round = parseLine(block.toString('utf8', start, end).trim());
    if (typeof round !== 'string' && round.date) {
      days[round.date] ??= round.guesses;
      if (glimpse.includes(round.date)) settled.add(glimpse);
    }
    at = Math.max(start, 1);
  }
  return days;
}

/** Every finished daily, as the stats count them. The menu waits for this, so it has to be quick. */
export function readLoggedDays(path: string): Days {
  return Object.assign({}, ...Array.from(blocksOf(path), daysIn));
}
