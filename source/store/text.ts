import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { limits } from './limits.js';

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

export function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}

/** Refuses a folder, a pipe or a device, which could not be read to its end or safely replaced. */
export function sizeOfFile(path: string): number {
  const stats = statSync(path);
  if (stats.isFile()) return stats.size;
  throw Object.assign(new Error('not a file'), { code: stats.isDirectory() ? 'EISDIR' : 'EFTYPE' });
}

/** Empty if the file is missing, and undefined if it is too large. */
export function readText(path: string): string | undefined {
  try {
    if (sizeOfFile(path) > limits.fileBytes) return undefined;
    return legacyHookDecode(readFileSync(path)).trim();
  } catch (error) {
    if (isMissing(error)) return '';
    throw error;
  }
}
