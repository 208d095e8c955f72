import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { codeOf, isWindows, pause } from '../system.js';
import { limits } from './formats.js';

export function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}

/** Refuses a folder, a pipe or a device, which could not be read to its end or safely replaced. */
export function sizeOfFile(path: string): number {
  const stats = statSync(followLinks(path));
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

/**
 * Where the file is, or would be made. The game makes its own folders and never a link's, which may
 * be on a drive that is not mounted.
 */
export function followLinks(path: string, isFolder = false): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || dirname(path) === path) throw error;
    const folder = followLinks(dirname(path), true);
    const entry = join(folder, basename(path));
    if (!lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
    const target = resolve(folder, readlinkSync(entry));
    if (!isFolder && existsSync(dirname(target))) return followLinks(target);
    throw Object.assign(new Error('dangling link'), { code: 'EDANGLING' });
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
