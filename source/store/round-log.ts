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

/** The file in pieces that end where a line does, so that the log's length costs no memory. */
function* blocksOf(path: string): Generator<string> {
  if (!stampOf(path)) return;
  const file = openSync(path, 'r');
  try {
    const chunk = Buffer.alloc(chunkBytes);
    let rest = '';
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
      const text = (rest + chunk.toString('utf8', 0, size)).replaceAll('\r', '\n');
      const end = text.lastIndexOf('\n') + 1;
      rest = text.slice(end, end + limits.lineLength + 1);
      yield text.slice(0, end);
    }
    yield `${rest}\n`;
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
    for (const line of block.split('\n')) {
      const text = line.trim();
      if (text !== '') yield parseLine(text);
    }
  }
}

/** The end of `"daily"`. A rare letter is found several times faster than a word. */
const dailyMark = 'y"';

function dailyLinesIn(block: string): string[] {
  const lines: string[] = [];
  for (let at = block.indexOf(dailyMark); at >= 0; at = block.indexOf(dailyMark, at)) {
    const start = block.lastIndexOf('\n', at) + 1;
    at = block.indexOf('\n', at);
    lines.push(block.slice(start, at));
  }
  return lines;
}

/**
 * Every finished daily: for each date the last line that can be read, as in the stats. The menu
 * waits for this, so it parses no more lines than it must.
 */
export function readLoggedDays(path: string): Days {
  const days: Record<string, readonly number[]> = {};
  for (const block of blocksOf(path)) {
    const found = new Set<string | undefined>();
    for (const line of dailyLinesIn(block).reverse()) {
      if (found.has(/"date":"(.*?)"/.exec(line)?.[1])) continue;
      const round = parseLine(line.trim());
      if (typeof round === 'string' || !round.date || found.has(round.date)) continue;
      found.add(round.date);
      days[round.date] = round.guesses;
    }
  }
  return days;
}
