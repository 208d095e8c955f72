import { readFileSync, statSync } from 'node:fs';
import { limits } from './limits.js';

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

export function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}

/** The files begin with ASCII, so without a byte-order mark a zero byte gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  return encoding === 'utf-8' ? bytes.toString() : new TextDecoder(encoding).decode(bytes);
}

/** Refuses a folder, a pipe or a device, which could not be read to its end or safely replaced. */
export function sizeOfFile(path: string): number {
  const stats = statSync(path);
  if (stats.isFile()) return stats.size;
  throw Object.assign(new Error('not a file'), { code: stats.isDirectory() ? 'EISDIR' : 'EFTYPE' });
}

/**
 * The text however an editor saved it, trimmed of its byte-order mark too. Empty if the file is
 * missing, and undefined if it is too large.
 */
export function readText(path: string): string | undefined {
  try {
    return sizeOfFile(path) > limits.fileBytes ? undefined : decode(readFileSync(path)).trim();
  } catch (error) {
    if (isMissing(error)) return '';
    throw error;
  }
}
