import { isQuit, wordOf } from '../engine/round/entry.js';

/** Prints a prompt and gives the next line, or undefined at the end of the input. */
export type Ask = (prompt: string) => Promise<string | undefined>;

/** Over pipes the lines are a promise to other programs, so only a person is told more. */
export function isPerson(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

/** The word, or its first letter. */
export function means(text: string, word: string): boolean {
  return wordOf(text) === word || wordOf(text) === word[0];
}

export function yesOrNo(text: string): boolean | undefined {
  if (means(text, 'yes')) return true;
  return means(text, 'no') || isQuit(text) ? false : undefined;
}
