import { parseWholeNumber, wordOf } from '../round/entry.js';

/** A row of a list, as far as a player can ask for it. */
export type Row = {
  readonly key: string;
  /** The words that pick the row besides its key, in lower case. */
  readonly names: readonly string[];
};

/**
 * The rows that a text may mean, in the list's order. A key or a whole name comes first, and then
 * the start of a name. A hyphen counts as a space, since a shell splits words at those.
 */
export function findRows<Each extends Row>(rows: readonly Each[], text: string): Each[] {
  const word = String(parseWholeNumber(text) ?? wordOf(text)?.replaceAll('-', ' ') ?? '');
  if (word === '') return [];
  const named = rows.find(({ key, names }) => key === word || names.includes(word));
  return named ? [named] : rows.filter(({ names }) => names.some((name) => name.startsWith(word)));
}

/** Names the rows that a text could mean, as in `classic or custom`. */
export function eitherText(rows: readonly Row[]): string {
  return rows.map(({ names }) => names[0]).join(' or ');
}

/** The one row that a command's word means, or else what is wrong with the word. */
export function rowForWord<Each extends Row>(
  rows: readonly Each[],
  word: string,
  ifUnknown: string,
): Each | string {
  const found = findRows(rows, word);
  if (found.length > 1) return `"${word}" could be ${eitherText(found)}`;
  return found[0] ?? ifUnknown;
}
