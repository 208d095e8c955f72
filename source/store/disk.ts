import { lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { codeOf, isWindows, pause } from '../system.js';
import { limits } from './formats.js';

export function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}

/** Refuses a folder, a pipe or a device, which could not be read to its end or safely replaced. */
export function sizeOfFile(path: string): number {
  const stats = statSync(path);
  if (stats.isFile()) return stats.size;
  throw Object.assign(new Error('not a file'), { code: stats.isDirectory() ? 'EISDIR' : 'EFTYPE' });
}

/** Gives an empty text if the file is missing, and undefined if it is too large. */
export function readText(path: string): string | undefined {
  try {
    if (sizeOfFile(path) > limits.fileBytes) return undefined;
    return legacyHookDecode(readFileSync(path)).trim();
  } catch (error) {
    if (isMissing(error)) return '';
    throw error;
  }
}

/** Where a write to the path belongs, even if a link points at a file that does not exist yet. */
export function followLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || dirname(path) === path) throw error;
    const folder = followLinks(dirname(path));
    const entry = join(folder, basename(path));
    const isLink = lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? followLinks(resolve(folder, readlinkSync(entry))) : entry;
  }
}

const patienceMs = 300;
const retryMs = 10;
const busyCodes: readonly unknown[] = ['EPERM', 'EBUSY'];

/**
 * Windows refuses a file or a lock that another game is replacing or deleting just as it refuses a
 * forbidden one. Only trying again for a moment tells the two apart.
 */
export function retryingOnWindows<Result>(work: () => Result): Result {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      return work();
    } catch (error) {
      const mayPass = isWindows() && busyCodes.includes(codeOf(error));
      if (!mayPass || performance.now() > deadline) throw error;
      pause(retryMs);
    }
  }
}
