import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf } from './text.js';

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
