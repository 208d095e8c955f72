import { toAscii } from './ascii.js';

let isAscii = false;

/** From now on, lines and marks are drawn in ASCII. */
export function keepToAscii(): void {
  isAscii = true;
}

export function inChosenGlyphs(text: string): string {
  return isAscii ? toAscii(text) : text;
}

export function say(...lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(inChosenGlyphs(`${lines.join('\n')}\n`));
}

export function warn(...lines: readonly string[]): void {
  for (const line of lines) process.stderr.write(inChosenGlyphs(`guess: ${line}\n`));
}
