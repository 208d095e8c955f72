import { copyFileSync, linkSync, lstatSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, isWindows, makeFolder, pause, removeEmptyFolder, removeFile } from '../system.js';
import { retryingOnWindows } from './disk.js';

// These load on first use, since they slow the start and most games never need them.
const locking = (): typeof import('proper-lockfile') => require('proper-lockfile');
const atomically = (): typeof import('atomically') => require('atomically');

/** A lock is held for milliseconds, so one this old was left by a killed game. */
const staleMs = 2000;
const patienceMs = 3 * staleMs;
const retryMs = 10;

// Both libraries make this signal fatal. If it is ignored, a file-size limit only fails the write.
if (!isWindows()) process.on('SIGXFSZ', () => {});

/** A lock dated in the future, after the clock was set back, would never go stale. */
function removeFutureLock(lock: string): void {
  const made = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (made > Date.now() + staleMs) removeEmptyFolder(lock);
}

function acquire(path: string): () => void {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      return retryingOnWindows(() => locking().lockSync(path, { stale: staleMs, realpath: false }));
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || performance.now() > deadline) throw error;
      retryingOnWindows(() => removeFutureLock(`${path}.lock`));
      pause(retryMs);
    }
  }
}

function releaseQuietly(release: () => void): void {
  try {
    release();
  } catch {
    // The save has been made, and a lock that stays soon goes stale.
  }
}

export function withLock<Result>(path: string, work: () => Result): Result {
  makeFolder(dirname(path));
  const release = acquire(path);
  try {
    return work();
  } finally {
    releaseQuietly(release);
  }
}

export function replaceFile(path: string, text: string): void {
  // The library would take a short write on a full disk for a whole one, so Node does the writing.
  const fill = (temporary: string): void => {
    try {
      writeFileSync(temporary, text);
    } catch (error) {
      removeFile(temporary);
      throw error;
    }
  };
  atomically().writeFileSync(path, undefined, { tmpCreated: fill });
}

/** Finds the temporary files of `replaceFile`, which are in use only while the lock is held. */
export function leftoversOf(path: string): string[] {
  const start = `${basename(path)}.tmp-`;
  return readdirSync(dirname(path))
    .filter((name) => name.startsWith(start) && /^\d{10}[\da-f]{6}$/.test(name.slice(start.length)))
    .map((name) => join(dirname(path), name));
}

/**
 * Keeps the old content under a name that no earlier copy has, and returns that name. There is a
 * file at the path throughout, so a link to it never breaks.
 */
export function replaceKeepingCopy(path: string, text: string): string {
  let number = 1;
  while (lstatSync(`${path}.damaged-${number}`, { throwIfNoEntry: false })) number++;
  const copy = `${path}.damaged-${number}`;
  try {
    linkOrCopy(path, copy);
    replaceFile(path, text);
    return copy;
  } catch (error) {
    removeFile(copy);
    throw error;
  }
}

/** A hard link takes no time or room, but not every file system has them. */
function linkOrCopy(path: string, copy: string): void {
  try {
    linkSync(path, copy);
  } catch {
    copyFileSync(path, copy);
  }
}
