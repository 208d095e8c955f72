import { isQuit, wordOf } from '../engine/round/entry.js';

/** Prints a prompt and gives the next line, or undefined at the end of the input. */
export type Ask = (prompt: string) => Promise<string | undefined>;

/** The word, or its first letter. */
export function means(text: string, word: string): boolean {
  return wordOf(text) === word || wordOf(text) === word[0];
}

export function yesOrNo(text: string): boolean | undefined {
  if (means(text, 'yes')) return true;
  return means(text, 'no') || isQuit(text) ? false : undefined;
}
