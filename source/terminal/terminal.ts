import { EventEmitter, on } from 'node:events';
import { exitAsIfBy } from './exits.js';
import { createKeyReader } from './key-reader.js';
import type { Key } from './keys.js';
import { centre, type Frame, repaint, type Size } from './painter.js';

// The alternate screen, with no cursor and no wrapping at the right edge.
const enterScreen = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const leaveScreen = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Ctrl+C lets the keys typed just before it count, but does not wait out a long paste. */
const interruptPatienceMs = 250;

const canSuspend = process.platform !== 'win32';

type Events = { key: [Key]; resize: []; suspend: []; resume: [] };

/** Holds the terminal from construction until `restore`, which also runs on every exit. */
export class Terminal extends EventEmitter<Events> {
  // Made at once, so that it queues whatever is typed before the first frame.
  readonly #typed = on(this, 'key') as AsyncIterable<[Key]>;
  #isHeld = false;
  #frame: Frame = { text: '', width: 0 };
  #shown: readonly string[] = [];

  constructor() {
    super();
    process.on('exit', () => this.restore());
    this.#hold();
    this.#listenForKeys();
    process.stdout.on('resize', () => {
      this.#shown = [];
      this.emit('resize');
      this.show(this.#frame);
    });
    if (canSuspend) process.on('SIGTSTP', this.#suspend);
  }

  /** A terminal that does not know its size reports zeros. */
  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  get lastFrame(): string {
    return this.#frame.text;
  }

  /** Every key in the order typed, except Ctrl+C and Ctrl+Z, which are acted on in their turn. */
  async *keys(): AsyncGenerator<Key> {
    for await (const [key] of this.#typed) {
      if (key.name === 'ctrl+c') exitAsIfBy('SIGINT');
      else if (key.name !== 'ctrl+z') yield key;
      else if (canSuspend) await this.#suspend();
    }
  }

  /** Painting waits for the current task, so that of several quick frames only the last is seen. */
  show(frame: Frame): void {
    this.#frame = frame;
    queueMicrotask(() => this.#paint());
  }

  /** OSC 52, which a terminal is free to ignore. */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  restore(): void {
    if (!this.#isHeld) return;
    this.#isHeld = false;
    process.stdout.write(leaveScreen);
    process.stdin.setRawMode(false);
  }

  #hold(): void {
    // Raw mode first: in the background this stops the process before it draws over the shell.
    process.stdin.setRawMode(true);
    process.stdout.write(enterScreen);
    this.#isHeld = true;
    this.#shown = [];
  }

  #paint(): void {
    if (!this.#isHeld) return;
    const wanted = centre(this.#frame, this.size);
    const output = repaint(this.#shown, wanted);
    this.#shown = wanted;
    if (output) process.stdout.write(output);
  }

  #listenForKeys(): void {
    const read = createKeyReader((key) => {
      if (key.name === 'ctrl+c') setTimeout(() => exitAsIfBy('SIGINT'), interruptPatienceMs);
      this.emit('key', key);
    });
    const hangUp = (): void => {
      if (this.#isHeld) exitAsIfBy('SIGHUP');
    };
    process.stdin.setEncoding('utf8').on('data', read).on('end', hangUp).on('error', hangUp);
  }

  readonly #suspend = async (): Promise<void> => {
    if (!this.#isHeld) return;
    this.emit('suspend');
    this.restore();
    process.off('SIGTSTP', this.#suspend);
    // The whole job stops, as it would for the terminal's own Ctrl+Z. This returns on `fg`.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.#suspend);
    // `kill %1` wakes a job only to end it, so its signal gets a turn before the screen is taken.
    await new Promise((resolve) => setTimeout(resolve, 20));
    this.#hold();
    this.#paint();
    // A stopped job is not told of resizes; this makes Node look.
    process.kill(process.pid, 'SIGWINCH');
    this.emit('resume');
  };
}
