import { contains, type Range } from './range.js';

// An entry is one line that a player typed. It is read generously where only one meaning is
// possible, as with spaces or another script's digits, and refused where there could be two.

const longestEntry = 200;

export type GuessFault = 'too-long' | 'not-a-whole-number' | 'out-of-range';

/** Keeps enough of a text to tell that it is too long: a character is at most two code units. */
export function clipEntry(text: string): string {
  return text.slice(0, 2 * longestEntry + 1);
}

export function isTooLong(text: string): boolean {
  return [...clipEntry(text)].length > longestEntry;
}

/** Trims an entry and puts it in lower case. An entry that is too long gives undefined. */
export function wordOf(text: string): string | undefined {
  return isTooLong(text) ? undefined : text.trim().toLowerCase();
}

/** Whether the entry is the word, or the word's first letter. */
export function means(text: string, word: string): boolean {
  const typed = wordOf(text);
  return typed === word || typed === word[0];
}

export function isQuit(text: string): boolean {
  return means(text, 'quit') || wordOf(text) === 'exit';
}

/** Unicode lays out each script's digits from 0 to 9, and one script's may follow another's. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** Converts only digits and full-width signs. Normalising the whole text would read `4²` as 42. */
export function withAsciiDigits(text: string): string {
  return text
    .replace(/(?!\d)\p{Nd}/gu, (digit) => String(valueOfDigit(digit)))
    .replace(/[\uff0b\uff0c\uff0d]/g, (wide) => wide.normalize('NFKC'));
}

export function parseWholeNumber(text: string): number | undefined {
  const folded = withAsciiDigits(wordOf(text) ?? '');
  // `0,042` is refused, because in much of the world it is a decimal fraction.
  if (!/^[+-]?(\d+|0*[1-9]\d{0,2}(,\d{3})+)$/.test(folded)) return undefined;
  // Adding zero turns -0 into 0.
  return Number(folded.replaceAll(',', '')) + 0;
}

/** The guess that an entry makes, or the reason that it makes none. */
export function readGuess(text: string, range: Range): number | GuessFault | 'empty' {
  if (isTooLong(text)) return 'too-long';
  if (wordOf(text) === '') return 'empty';
  const value = parseWholeNumber(text);
  if (value === undefined) return 'not-a-whole-number';
  return contains(range, value) ? value : 'out-of-range';
}
