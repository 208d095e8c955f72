import { contains, type Range } from './range.js';

/** What a parser makes of a text: a value, or the reason that there is none. */
export type Parsed<Value, Problem = string> =
  | { readonly kind: 'accepted'; readonly value: Value }
  | { readonly kind: 'refused'; readonly problem: Problem };

export function accepted<Value>(value: Value): Parsed<Value, never> {
  return { kind: 'accepted', value };
}

export function refused<Problem>(problem: Problem): Parsed<never, Problem> {
  return { kind: 'refused', problem };
}

const longestEntry = 200;

export type Refusal = 'too-long' | 'not-a-whole-number' | 'out-of-range';

export type Entry = Parsed<number, Refusal> | { readonly kind: 'empty' };

/** Keeps enough of a text to tell that it is too long: a character is at most two code units. */
export function clipEntry(text: string): string {
  return text.slice(0, 2 * longestEntry + 1);
}

export function isTooLong(text: string): boolean {
  return [...clipEntry(text)].length > longestEntry;
}

/** An entry as a word to look up. One that is too long is no word, however it begins. */
export function wordOf(text: string): string | undefined {
  return isTooLong(text) ? undefined : text.trim().toLowerCase();
}

/** The word, or its first letter. */
export function means(text: string, word: string): boolean {
  const typed = wordOf(text);
  return typed === word || typed === word[0];
}

/** Over pipes `exit` was released as a word that is refused. */
export function isQuit(text: string, isPerson: boolean): boolean {
  return means(text, 'quit') || (isPerson && wordOf(text) === 'exit');
}

/** Unicode lays out each script's digits from 0 to 9, though one script may follow on from another. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** Folds only digits and full-width signs: normalising the whole text would read `4²` as 42. */
export function withAsciiDigits(text: string): string {
  return text
    .replace(/(?!\d)\p{Nd}/gu, (digit) => String(valueOfDigit(digit)))
    .replace(/[\uff0b\uff0c\uff0d]/g, (wide) => wide.normalize('NFKC'));
}

export function parseWholeNumber(text: string): number | undefined {
  const folded = withAsciiDigits(wordOf(text) ?? '');
  // A group of zeros before a comma is a decimal fraction in much of the world: `0,042`.
  if (!/^[+-]?(\d+|0*[1-9]\d{0,2}(,\d{3})+)$/.test(folded)) return undefined;
  // Adding zero turns -0 into 0.
  return Number(folded.replaceAll(',', '')) + 0;
}

export function parseEntry(text: string, range: Range): Entry {
  if (isTooLong(text)) return refused('too-long');
  if (wordOf(text) === '') return { kind: 'empty' };
  const value = parseWholeNumber(text);
  if (value === undefined) return refused('not-a-whole-number');
  return contains(range, value) ? accepted(value) : refused('out-of-range');
}
