import { decodeKeys, type Key } from './keys.js';

// A terminal sends bytes in chunks that may be cut anywhere, even inside a key. This puts them back
// together, and uses timing where the bytes alone are ambiguous.

export const pasteMarks = { start: '\x1b[200~', end: '\x1b[201~' } as const;

/** A paste that falls silent for this long has lost its end mark. */
export const pastePatienceMs = 1000;

/** A single key sends at most this many characters, and repeats no sooner than this. */
const keystroke = { longest: 8, soonestMs: 15 } as const;

export function isMoreThanAKey(chunk: string): boolean {
  return chunk.length > keystroke.longest;
}

/** Gathers one paste, from just after its start mark. */
class Paste {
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
    // A Ctrl+C that arrives on its own was pressed and not pasted, so it acts at once.
    if (chunk === '\x03') {
      this.onEnd('', chunk);
      clearTimeout(this.#timer);
      return;
    }
    // Only pasted text extends the wait, or a player who kept pressing keys would go unheard.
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

/** Esc is also how every sequence begins, so only a silence after it shows that it is a key. */
const escapeWaitMs = { local: 50, remote: 250 } as const;
const sequenceWaitMs = 500;
const sequenceStarts = ['[', 'O', '\x7f', '\b', '\t'];

/** A key that had to wait, as Esc does, comes with the time at which it was pressed. */
export type OnKey = (key: Key, pressedAt?: number) => void;

export class KeyReader {
  #unfinished = '';
  #unfinishedAt = 0;
  #endedWithReturn = false;
  #timer: NodeJS.Timeout | undefined;
  #paste: Paste | undefined;

  constructor(
    private readonly onKey: OnKey,
    private readonly link: keyof typeof escapeWaitMs,
  ) {}

  get isInPaste(): boolean {
    return this.#paste !== undefined;
  }

  read(chunk: string): void {
    if (this.#paste) this.#paste.add(chunk);
    else if (chunk !== '') this.#readTyping(chunk);
  }

  #readTyping(chunk: string): void {
    clearTimeout(this.#timer);
    // Alt sends its Esc and its key in one write. These came apart, so they are two separate keys.
    if (this.#unfinished === '\x1b' && !sequenceStarts.includes(chunk.charAt(0)))
      this.#giveUpWaiting();
    const input = this.#unfinished + (this.#endedWithReturn ? chunk.replace(/^\n/, '') : chunk);
    const start = input.indexOf(pasteMarks.start);
    const typed = start < 0 ? input : input.slice(0, start);
    const { keys, rest } = decodeKeys(typed);
    this.#endedWithReturn = start < 0 && typed.endsWith('\r');
    this.#unfinished = rest;
    this.#unfinishedAt = performance.now();
    for (const key of keys) this.onKey(key);

    if (start >= 0) {
      this.#giveUpWaiting();
      this.#beginPaste(input.slice(start + pasteMarks.start.length));
    } else if (rest) {
      const waitMs = rest === '\x1b' ? escapeWaitMs[this.link] : sequenceWaitMs;
      this.#timer = setTimeout(() => this.#giveUpWaiting(), waitMs);
    }
  }

  #beginPaste(first: string): void {
    this.#paste = new Paste((text, rest) => {
      this.#paste = undefined;
      if (text) this.onKey({ name: 'paste', text });
      this.read(rest);
    });
    this.#paste.add(first);
  }

  #giveUpWaiting(): void {
    if (this.#unfinished === '\x1b') this.onKey({ name: 'esc' }, this.#unfinishedAt);
    this.#unfinished = '';
  }
}
