import { closeSync, constants, openSync, readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { pause } from '../pause.js';
import { isInBackground } from './job-control.js';
import { pasteMarks } from './paste.js';

/** A paste without marks has ended once it pauses for this long. */
export const floodPauseMs = 100;

const pollMs = 5;

function readWaiting(terminal: number, buffer: Buffer): string {
  try {
    return buffer.toString('latin1', 0, readSync(terminal, buffer));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return '';
    throw error;
  }
}

function readUntilQuiet(terminal: number, quietMs: number): void {
  const buffer = Buffer.alloc(1 << 16);
  let latest = '';
  for (let deadline = performance.now() + quietMs; performance.now() < deadline; ) {
    const chunk = readWaiting(terminal, buffer);
    latest = latest.slice(-pasteMarks.end.length) + chunk;
    if (chunk === '\x03' || latest.includes(pasteMarks.end)) return;
    if (chunk === '') pause(pollMs);
    else deadline = performance.now() + quietMs;
  }
}

/**
 * Throws away the rest of a paste, which the shell would otherwise run. The terminal must be in raw
 * mode. It blocks, since nothing else can wait while the program exits.
 */
export function drainInput(quietMs: number): void {
  try {
    const terminal = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
    readUntilQuiet(terminal, quietMs);
    closeSync(terminal);
  } catch {
    // Windows has no such device, and a terminal that has hung up has no shell to protect.
  }
}

/** For a program that reads lines: a terminal hands over one at a time, and keeps the rest. */
export function drainLinesOnExit(): void {
  process.on('exit', () => {
    if (!isatty(0) || isInBackground()) return;
    process.stdin.setRawMode(true);
    drainInput(floodPauseMs);
    process.stdin.setRawMode(false);
  });
}
