import { closeSync, constants, openSync, readSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { codeOf, pause } from '../system.js';
import { isInBackground } from './job-control.js';
import { pasteMarks } from './key-reader.js';

/** A paste without marks has ended once it pauses for this long. */
export const floodPauseMs = 100;

const pollMs = 5;

/** A signal ends the game within a second, even if the input never stops. */
const longestDrainAfterSignalMs = 700;

function readWaiting(terminal: number, buffer: Buffer): string {
  try {
    return buffer.toString('latin1', 0, readSync(terminal, buffer));
  } catch (error) {
    if (codeOf(error) === 'EAGAIN') return '';
    throw error;
  }
}

function readUntilQuiet(terminal: number, quietMs: number): void {
  const buffer = Buffer.alloc(1 << 16);
  const isSignalled = Number(process.exitCode) > 128;
  const lastChance = isSignalled ? performance.now() + longestDrainAfterSignalMs : Infinity;
  let latest = '';
  for (
    let deadline = performance.now() + quietMs;
    performance.now() < Math.min(deadline, lastChance);
  ) {
    const chunk = readWaiting(terminal, buffer);
    latest = latest.slice(-pasteMarks.end.length) + chunk;
    if (chunk === '\x03' || latest.includes(pasteMarks.end)) return;
    if (chunk === '') pause(pollMs);
    else deadline = performance.now() + quietMs;
  }
}

function withTerminal(work: (terminal: number) => void): void {
  try {
    const terminal = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
    work(terminal);
    closeSync(terminal);
  } catch {
    // Windows has no such device, and a terminal that has hung up has no shell to protect.
  }
}

/**
 * Throws away the rest of a paste, which the shell would otherwise run. The terminal must be in raw
 * mode. It blocks, since nothing else can wait while the program exits.
 */
export function drainInput(quietMs: number): void {
  withTerminal((terminal) => readUntilQuiet(terminal, quietMs));
}

/** Plain mode drains too, and needs raw mode to read a last line that has no Enter. */
export function drainLinesOnExit(): void {
  process.on('exit', () => {
    if (isInBackground()) return;
    withTerminal((terminal) => {
      // Standard input's own stream may be closed by now.
      const stream = new ReadStream(terminal).setRawMode(true);
      drainInput(floodPauseMs);
      stream.setRawMode(false);
    });
  });
}
