import { basename, dirname } from 'node:path';
import { printable } from '../engine/round/messages.js';
import { codeOf } from './text.js';

const causes: Readonly<Record<string, string>> = {
  EACCES: 'no permission',
  EPERM: 'no permission',
  EROFS: 'read-only disk',
  ENOSPC: 'disk full',
  EDQUOT: 'disk full',
  EFBIG: 'file size limit',
  ENOTDIR: 'not a folder',
  EEXIST: 'not a folder',
  EISDIR: 'a folder has its name',
  ELOCKED: 'locked by another game',
};

/** Collects what the player should know about the files. The file's name comes early, to fit. */
export class Notices {
  readonly #unread: string[] = [];
  #hasFailed = false;

  add(text: string): void {
    this.#unread.push(printable(text));
  }

  take(): string[] {
    return this.#unread.splice(0);
  }

  /** Gives undefined if the work fails. A bad folder fails at every turn, so that is said once. */
  attempt<Result>(verb: 'read' | 'save', path: string, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      const code = codeOf(error);
      if (code === undefined) throw error;
      const cause = causes[code] ?? code;
      if (!this.#hasFailed)
        this.add(`Cannot ${verb} ${basename(path)} (${cause}) in ${dirname(path)}`);
      this.#hasFailed = true;
      return undefined;
    }
  }
}
