import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { codeOf, isWindows, pause } from '../system.js';
import { limits } from './formats.js';

export function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}

/** Refuses a folder, a pipe or a device, which could not be read to its end or safely replaced. */
export function sizeOfFile(path: string): number {
  const stats = statSync(placeOf(path));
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

/** Node would turn bytes that are not UTF-8 into the name of some other file. */
function pathFrom(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  throw Object.assign(new Error('not UTF-8'), { code: 'ENOTUTF8' });
}

/** `resolve` would collapse `..` as text, but after a linked folder only the system can follow it. */
function targetOf(link: string): string {
  const target = pathFrom(readlinkSync(link, 'buffer'));
  return isAbsolute(target) ? target : dirname(link) + sep + target;
}

/**
 * A path to the file, or to where it would be made. The game makes its own folders and never a
 * link's, which may be on a drive that is not mounted.
 */
export function placeOf(path: string, isFolder = false): string {
  try {
    statSync(path);
    return path;
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || dirname(path) === path) throw error;
    // A link further up the path may be the one that leads nowhere.
    placeOf(dirname(path), true);
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
    const target = targetOf(path);
    const leadsToFile = !isFolder && !target.endsWith(sep);
    if (leadsToFile && existsSync(dirname(target))) return placeOf(target);
    throw Object.assign(new Error('dangling link'), { code: 'EDANGLING' });
  }
}

/** The same place with no link or `..`, since the libraries that lock and replace misread those. */
export function realPathOf(path: string): string {
  const place = placeOf(path);
  if (!existsSync(place)) return join(realPathOf(dirname(place)), basename(place));
  // Only the native call follows `..` as Unix does, but on Windows it fails on some drives.
  const realpath = isWindows() ? realpathSync : realpathSync.native;
  return pathFrom(realpath(place, 'buffer'));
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
