import { isQuit, means } from '../engine/round/entry.js';

/** Prints a prompt and gives the next line, or undefined at the end of the input. */
export type Ask = (prompt: string) => Promise<string | undefined>;

/** Over pipes the lines are a promise to other programs, so only a person is told more. */
export function isPerson(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

export function yesOrNo(text: string): boolean | undefined {
  if (means(text, 'yes')) return true;
  return means(text, 'no') || isQuit(text) ? false : undefined;
}
