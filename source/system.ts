import { existsSync, mkdirSync, rmdirSync, statSync, unlinkSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

export function isWindows(): boolean {
  return process.platform === 'win32';
}

/** New folders are private to the user, as XDG asks. A folder that exists keeps its mode. */
export function makeFolder(path: string): void {
  // Windows refuses to make a drive's root, even with `recursive`.
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  mkdirSync(path, { recursive: true, mode: 0o700 });
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

function unlessMissing(remove: () => void): void {
  try {
    remove();
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}

/** `rmSync` would do, but on Windows Node 23 to 24.13.0 it fails or aborts under a non-ASCII path. */
export function removeFile(path: string): void {
  unlessMissing(() => unlinkSync(path));
}

export function removeEmptyFolder(path: string): void {
  unlessMissing(() => rmdirSync(path));
}

/** Blocks the whole program, for work that must not give way to a key or a signal. */
export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** The folders of the PATH that hold the program. The working directory is never searched. */
export function foldersWith(program: string): string[] {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && existsSync(join(folder, program)));
}
