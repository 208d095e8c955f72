import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { makeFolder } from '../system/make-folder.js';

const mostBytes = 32 << 20;

export function readCacheFile(
  path: string,
  isTrusted: (stats: Stats) => boolean = () => true,
): Buffer | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    return isTrusted(stats) && stats.isFile() && stats.size <= mostBytes
      ? readFileSync(file)
      : undefined;
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Replaces it whole. Any trouble shows when it is next read, so none is thrown. */
export function writeCacheFile(path: string, make: () => Uint8Array): void {
  const [folder, start] = [dirname(path), `${basename(path)}.`];
  const isTemporary = (name: string): boolean =>
    name.startsWith(start) && /^\d+$/.test(name.slice(start.length));
  try {
    makeFolder(folder);
    try {
      writeFileSync(`${path}.${process.pid}`, make(), { mode: 0o600, flag: 'wx' });
      renameSync(`${path}.${process.pid}`, path);
    } finally {
      // A rival game that loses its temporary file loses nothing, since a good one now stands.
      for (const name of readdirSync(folder).filter(isTemporary)) {
        rmSync(join(folder, name), { force: true });
      }
    }
  } catch {
    // The cache is disposable.
  }
}
