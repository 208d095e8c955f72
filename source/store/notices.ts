import { constants } from 'node:os';
import { basename, dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Notice } from '../engine/flow/notices.js';
import { printable } from '../engine/round/text.js';
import { codeOf } from '../system.js';

const causes: Readonly<Record<string, string>> = {
  EACCES: 'no permission',
  EPERM: 'no permission',
  EROFS: 'read-only disk',
  ENOSPC: 'disk full',
  EFBIG: 'file size limit',
  ENOTDIR: 'not a folder',
  EEXIST: 'not a folder',
  EISDIR: 'a folder has its name',
  EFTYPE: 'not an ordinary file',
  ELOOP: 'a link leads back to itself',
  EDANGLING: 'a link leads to a missing folder',
  ENOTUTF8: 'a link leads to a name that is not UTF-8',
  ELOCKED: 'locked by another game',
  ENOTEMPTY: 'its .lock folder is in the way',
  ENEWER: 'from a newer version',
};

function causeOf({ code = '', errno = 0 }: NodeJS.ErrnoException): string {
  // Node 20 to 26 have no code for a quota that is used up.
  if (errno === -constants.errno.EDQUOT) return 'disk full';
  return causes[code] ?? getSystemErrorMap().get(errno)?.[1] ?? 'the system refused';
}

/** What a save would have kept, in a word that leaves the smallest page room to say so. */
export type Saved = 'Round' | 'Score' | 'Guess' | 'Puzzle' | 'Setting';

export function unreadNotice(path: string, cause: string): Notice {
  const brief = `Cannot read ${basename(path)}`;
  return {
    kind: 'unread',
    texts: [`${brief} (${cause})`, brief, 'Cannot read a file'],
    line: `${brief} (${cause}) in ${dirname(path)}`,
  };
}

function unsavedNotice(what: Saved, path: string, cause: string): Notice {
  const [brief, name] = [`${what} not saved`, basename(path)];
  return {
    kind: 'unsaved',
    texts: [`${brief} in ${name} (${cause})`, `${brief} in ${name}`, brief],
    line: `Cannot save ${name} (${cause}) in ${dirname(path)}`,
  };
}

function homelessNotice(what: Saved): Notice {
  return {
    kind: 'unsaved',
    texts: [`${what} not saved: there is no home folder`, `${what} not saved`],
    line: 'Cannot save: there is no home folder, so set GUESS_HOME',
  };
}

/** A file that does not parse, or else the keys of the bad entries in one that does. */
export type Fault = 'damaged' | readonly string[];

const longestKeyShown = 20;

/** `copy` is where the original is, if a save has replaced it. */
export function faultNotice(path: string, fault: Fault, copy?: string): Notice {
  const name = basename(path);
  const fate = copy ? 'the original is kept' : 'is left as it is';
  const ending = copy ? `${fate} as ${copy}` : `${fate} in ${dirname(path)}`;
  if (fault === 'damaged') {
    return {
      kind: 'damaged',
      texts: [`${name} is damaged, and ${fate}`, `${name} damaged`],
      line: `${name} is damaged, and ${ending}`,
    };
  }
  const [first = '', ...others] = fault;
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return {
    kind: 'bad-entry',
    texts: [
      `${name} has a bad entry, which is left out`,
      `Bad entry in ${name}`,
      'Bad entry in a file',
    ],
    line: `${name} has a bad entry, "${first.slice(0, longestKeyShown)}"${more}, and ${ending}`,
  };
}

/** The other guesses may come from another window, another machine, or a file that was unread. */
export const overtakenNotice: Notice = {
  kind: 'unsaved',
  texts: ['Guess not saved: this day already had other guesses', 'Earlier guesses stand'],
  line: 'This day already had other guesses, and they stand',
};

/** Collects notices about the files. Only a notice's line may hold a path or a file's own text. */
export class Notices {
  readonly #waiting: Notice[] = [];
  readonly #linesTold = new Set<string>();

  /** Each save that fails is a new loss. Any other trouble is news only the first time. */
  add(notice: Notice): void {
    if (notice.kind !== 'unsaved' && this.#linesTold.has(notice.line)) return;
    this.#linesTold.add(notice.line);
    const outdates = notice.outdates && printable(notice.outdates);
    this.#waiting.push({ ...notice, line: printable(notice.line), outdates });
  }

  take(): Notice[] {
    return this.#waiting.splice(0);
  }

  /** Gives undefined if the system refuses the work. */
  #attempt<Result>(work: () => Result, noticeFor: (cause: string) => Notice): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      this.add(noticeFor(causeOf(error as NodeJS.ErrnoException)));
      return undefined;
    }
  }

  attemptRead<Result>(path: string, read: (path: string) => Result): Result | undefined {
    return this.#attempt(
      () => read(path),
      (cause) => unreadNotice(path, cause),
    );
  }

  attemptSave(what: Saved, path: string | null, save: (path: string) => void): void {
    if (path === null) this.add(homelessNotice(what));
    else
      this.#attempt(
        () => save(path),
        (cause) => unsavedNotice(what, path, cause),
      );
  }
}
