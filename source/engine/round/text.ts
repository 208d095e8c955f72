export type Section = { readonly heading: string; readonly lines: readonly string[] };

/** Ways to say one thing, the longest first. A short one may drop detail, but not the point. */
export type Wordings = readonly [string, ...string[]];

/** Puts the same words before each wording. */
export function startingWith(start: string, [first, ...others]: Wordings): Wordings {
  return [start + first, ...others.map((text) => start + text)];
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function guessesText(count: number): string {
  return counted(count, 'guess', 'guesses');
}

export function numbersText(count: number): string {
  return counted(count, 'number');
}

const ordinalEndings = ['th', 'st', 'nd', 'rd'];

/** Says `2nd`, since `guess 2` would be read as the number that was guessed. */
export function ordinalText(ordinal: number): string {
  const isTeen = Math.floor(ordinal / 10) % 10 === 1;
  return `${ordinal}${(!isTeen && ordinalEndings[ordinal % 10]) || 'th'}`;
}

const mostTerms = 5;

/** Joins the terms with a sign, and leaves out the middle if there are many. */
export function seriesText(terms: readonly number[], sign: string): string {
  const shown = terms.length > mostTerms ? [...terms.slice(0, 2), '…', terms.at(-1)] : terms;
  return shown.join(` ${sign} `);
}

/** A sum that can be checked on paper. */
export function sumText(terms: readonly number[]): string {
  return `${seriesText(terms, '+')} = ${terms.reduce((sum, term) => sum + term, 0)}`;
}

/** Makes outside text safe to show: nothing in it can steer or reorder the terminal's output. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}

/** The longest wording that fits the width, or else the shortest. */
export function firstToFit(texts: readonly string[], width: number): string {
  return texts.find(({ length }) => length <= width) ?? texts.at(-1) ?? '';
}
