export const pasteMarks = { start: '\x1b[200~', end: '\x1b[201~' } as const;

/** A paste that falls silent for this long has lost its end mark. */
export const pastePatienceMs = 1000;

/** No key is longer, and none repeats faster. */
const keystroke = { longest: 8, soonestMs: 15 } as const;

export function isMoreThanAKey(chunk: string): boolean {
  return chunk.length > keystroke.longest;
}

/** Gathers one paste, from just after its start mark. */
export class Paste {
  #chunks: string[] = [];
  /** The end mark may be cut across chunks. */
  #tail = '';
  #lastChunkAt = performance.now();
  readonly #timer: NodeJS.Timeout;

  /** `onEnd` also gets whatever followed the end mark. */
  constructor(private readonly onEnd: (text: string, rest: string) => void) {
    this.#timer = setTimeout(() => this.#end(this.#tail, ''), pastePatienceMs);
  }

  add(chunk: string): void {
    // A Ctrl+C on its own is the player's, who is not made to wait.
    if (chunk === '\x03') {
      this.onEnd('', chunk);
      clearTimeout(this.#timer);
      return;
    }
    // Keys do not put the deadline off, or a player who kept trying them would never be heard.
    const now = performance.now();
    if (isMoreThanAKey(chunk) || now - this.#lastChunkAt < keystroke.soonestMs)
      this.#timer.refresh();
    this.#lastChunkAt = now;

    const text = this.#tail + chunk;
    const end = text.indexOf(pasteMarks.end);
    if (end >= 0) {
      this.#end(text.slice(0, end), text.slice(end + pasteMarks.end.length));
    } else {
      this.#chunks.push(text.slice(0, -pasteMarks.end.length));
      this.#tail = text.slice(-pasteMarks.end.length);
    }
  }

  #end(last: string, rest: string): void {
    clearTimeout(this.#timer);
    this.onEnd(this.#chunks.join('') + last, rest);
  }
}
