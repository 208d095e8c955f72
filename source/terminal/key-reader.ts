import { decodeKeys, type Key } from './keys.js';
import { Paste, pasteMarks } from './paste.js';

/** Esc is also how every sequence begins, so only a silence after it shows that it is a key. */
const escapeWaitMs = { local: 50, remote: 250 } as const;
const sequenceWaitMs = 500;
const sequenceStarts = ['[', 'O', '\x7f', '\b'];

/** Takes input in chunks, cut anywhere, and reports whole keys and whole pastes. */
export class KeyReader {
  #unfinished = '';
  #endedWithReturn = false;
  #timer: NodeJS.Timeout | undefined;
  #paste: Paste | undefined;

  constructor(
    private readonly onKey: (key: Key) => void,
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
    // Alt sends its Esc and its key in one write, so these are two keys typed quickly.
    if (this.#unfinished === '\x1b' && !sequenceStarts.includes(chunk.charAt(0)))
      this.#giveUpWaiting();
    const input = this.#unfinished + (this.#endedWithReturn ? chunk.replace(/^\n/, '') : chunk);
    const start = input.indexOf(pasteMarks.start);
    const typed = start < 0 ? input : input.slice(0, start);
    const { keys, rest } = decodeKeys(typed);
    this.#endedWithReturn = start < 0 && typed.endsWith('\r');
    this.#unfinished = rest;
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
    if (this.#unfinished === '\x1b') this.onKey({ name: 'esc' });
    this.#unfinished = '';
  }
}
