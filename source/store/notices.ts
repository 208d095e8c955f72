import { basename, dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { printable } from '../engine/round/text.js';
import { codeOf } from '../system.js';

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
  EFTYPE: 'not an ordinary file',
  ELOOP: 'a link leads back to itself',
  ELOCKED: 'locked by another game',
  ENOTEMPTY: 'its .lock folder is in the way',
};

function causeOf({ code = '', errno = 0 }: NodeJS.ErrnoException): string {
  return causes[code] ?? getSystemErrorMap().get(errno)?.[1] ?? 'the system refused';
}

/** Collects notices about the files. A file's name comes early, as a notice may be cut short. */
export class Notices {
  readonly #unread: string[] = [];
  readonly #troubled = new Set<string | null>();

  add(text: string): void {
    this.#unread.push(printable(text));
  }

  take(): string[] {
    return this.#unread.splice(0);
  }

  /** Gives undefined if the work fails. A bad file always fails, so it is reported only once. */
  attempt<Result>(
    verb: 'read' | 'save',
    path: string | null,
    work: (path: string) => Result,
  ): Result | undefined {
    if (path === null) {
      if (verb === 'save')
        this.#addOnce(path, 'Cannot save: there is no home folder, so set GUESS_HOME');
      return undefined;
    }
    try {
      return work(path);
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      const cause = causeOf(error as NodeJS.ErrnoException);
      this.#addOnce(path, `Cannot ${verb} ${basename(path)} (${cause}) in ${dirname(path)}`);
      return undefined;
    }
  }

  #addOnce(path: string | null, text: string): void {
    if (!this.#troubled.has(path)) this.add(text);
    this.#troubled.add(path);
  }
}
