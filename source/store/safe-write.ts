import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pause } from '../pause.js';
import { codeOf } from './text.js';

// Required on first use: loading them takes a tenth of the start-up time, and most games never do.
const locking = (): typeof import('proper-lockfile') => require('proper-lockfile');
const atomically = (): typeof import('atomically') => require('atomically');

/** A lock is held for milliseconds, so one this old was left by a killed game. */
const staleMs = 2000;
const patienceMs = 3 * staleMs;
const retryMs = 10;

// Both libraries make this signal fatal. Ignored, a file-size limit is one more failed write.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});

/** A lock dated in the future, after the clock was set back, would never go stale. */
function removeFutureLock(lock: string): void {
  const made = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (made > Date.now() + staleMs) rmSync(lock, { recursive: true, force: true });
}

function acquire(path: string): () => void {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      return locking().lockSync(path, { stale: staleMs, realpath: false });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || performance.now() > deadline) throw error;
      removeFutureLock(`${path}.lock`);
      pause(retryMs);
    }
  }
}

export function withLock<Result>(path: string, work: () => Result): Result {
  mkdirSync(dirname(path), { recursive: true });
  const release = acquire(path);
  try {
    return work();
  } finally {
    release();
  }
}

export function replaceFile(path: string, text: string): void {
  // The library would take a short write on a full disk for a whole one, so Node does the writing.
  const fill = (temporary: string): void => {
    try {
      writeFileSync(temporary, text);
    } catch (error) {
      rmSync(temporary, { force: true });
      throw error;
    }
  };
  atomically().writeFileSync(path, undefined, { tmpCreated: fill });
}

/** Returns the new path, which no earlier copy has. */
export function moveAside(path: string): string {
  let copy = 1;
  while (existsSync(`${path}.damaged-${copy}`)) copy++;
  renameSync(path, `${path}.damaged-${copy}`);
  return `${path}.damaged-${copy}`;
}
