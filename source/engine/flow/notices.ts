import type { Wordings } from '../round/text.js';

/** The kinds of trouble, with the gravest loss first. */
const kinds = ['unsaved', 'damaged', 'bad-entry', 'unread', 'no-sound'] as const;

/** Trouble outside the game, such as a save that failed. */
export type Notice = {
  readonly kind: (typeof kinds)[number];
  /** For the page on which it happened. */
  readonly texts: Wordings;
  /** For stderr, with the cause and the path. */
  readonly line: string;
  /** The line of an earlier notice that is no longer true. */
  readonly outdates?: string;
};

export type Troubles = {
  /** What has gone wrong since the latest action, or with the result on show. The gravest is first. */
  readonly notices: readonly Notice[];
  /** The lines for stderr, which name each trouble once however often it happens. */
  readonly troubleLines: readonly string[];
};

function gravestFirst(a: Notice, b: Notice): number {
  return kinds.indexOf(a.kind) - kinds.indexOf(b.kind);
}

export function withNotice({ notices, troubleLines }: Troubles, notice: Notice): Troubles {
  const stillHolds = (line: string): boolean => line !== notice.outdates;
  const standing = notices.filter(({ line }) => stillHolds(line));
  const isRepeat = standing.some(({ line }) => line === notice.line);
  return {
    notices: isRepeat ? standing : [...standing, notice].sort(gravestFirst),
    troubleLines: [...new Set([...troubleLines.filter(stillHolds), notice.line])],
  };
}

export function unsavedAmong({ notices }: Troubles): Notice[] {
  return notices.filter(({ kind }) => kind === 'unsaved');
}
