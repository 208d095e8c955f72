import { EventEmitter } from 'node:events';
import { isWindows } from '../system.js';
import { exitAsIfBy } from './exits.js';
import { Input } from './input.js';
import { isInBackground, untilForeground } from './job-control.js';
import type { Key } from './keys.js';
import { centre, type Frame, repaint, type Size, unknownScreen } from './painter.js';

// This opens the alternate screen, hides the cursor, stops wrapping, and asks for marked pastes.
const enterScreen = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const leaveScreen = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

// An earlier program may have left xterm's or kitty's reporting of modified keys on. Kitty's
// setting is pushed and popped. Xterm's cannot be saved, so it goes back to the terminal's default.
const ordinaryKeys = '\x1b[>4;0m\x1b[>0u';
const restoreKeys = '\x1b[<u\x1b[>4m';

// Some terminals have no alternate screen, as GNU screen has none by default. There the shell's
// text must scroll away first, and the game must wipe its own as it leaves.
const makeRoom = (rows: number): string => '\n'.repeat(rows);
// The first row is cleared by itself, as clearing a whole screen can copy it to the scrollback.
const wipe = '\x1b[H\x1b[2K\x1b[B\x1b[J\x1b[H';

const hasJobControl = !isWindows();

type Events = { resize: []; suspend: []; resume: [] };

/** Holds the terminal from construction until the program exits, except while it is stopped. */
export class Terminal extends EventEmitter<Events> {
  readonly #input = new Input(() => {
    if (this.#isHeld) exitAsIfBy('SIGHUP');
  });
  #isHeld = false;
  #frame: Frame = { text: '', width: 0 };
  #shown = unknownScreen;

  constructor() {
    super();
    process.on('exit', () => this.#release());

    if (isInBackground()) void this.#comeBack();
    else this.#hold();
    // The stream's own resize event would miss a window that shrinks and grows back at once.
    process.on('SIGWINCH', () => {
      this.emit('resize');
      this.#repaintAll();
    });
    if (hasJobControl) process.on('SIGTSTP', this.#suspend).on('SIGCONT', this.#recover);
  }

  /** A terminal that does not know its size reports zeros. */
  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  get frame(): Frame {
    return this.#frame;
  }

  /** Gives each key in order, but acts on Ctrl+C, Ctrl+L and Ctrl+Z here, in their turn. */
  async *keys(): AsyncGenerator<Key> {
    for await (const [key] of this.#input.keys) {
      if (key.name === 'ctrl+c') exitAsIfBy('SIGINT');
      else if (key.name === 'ctrl+l') this.#repaintAll();
      else if (key.name !== 'ctrl+z') yield key;
      else if (hasJobControl) await this.#suspend();
    }
  }

  /** Painting waits for the current task, so that of several quick frames only the last is seen. */
  show(frame: Frame): void {
    this.#frame = frame;
    queueMicrotask(() => this.#paint());
  }

  /** Asks the terminal to copy the text, by OSC 52. A terminal is free to ignore that. */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  #hold(): void {
    // Raw mode comes first, since it stops a background job before that can draw over the shell.
    process.stdin.setRawMode(true).resume();
    process.stdout.write(enterScreen + ordinaryKeys + makeRoom(this.size.rows));
    this.#isHeld = true;
    this.#shown = unknownScreen;
  }

  #release(): void {
    if (!this.#isHeld) return;
    this.#isHeld = false;
    process.stdin.pause();
    const isOurs = !isInBackground();
    if (isOurs) this.#input.drain();
    process.stdout.write(restoreKeys + wipe + leaveScreen);
    if (isOurs) process.stdin.setRawMode(false);
  }

  #repaintAll(): void {
    this.#shown = unknownScreen;
    this.show(this.#frame);
  }

  #paint(): void {
    if (!this.#isHeld) return;
    const wanted = centre(this.#frame, this.size);
    const output = repaint(this.#shown, wanted);
    this.#shown = wanted;
    if (output) process.stdout.write(output);
  }

  async #comeBack(): Promise<void> {
    await untilForeground();
    // Node may believe that raw mode is still on, though the shell has since turned it off.
    process.stdin.setRawMode(false);
    this.#hold();
    this.#paint();
    // A stopped job is not told of resizes; this makes Node look.
    process.kill(process.pid, 'SIGWINCH');
    this.emit('resume');
  }

  readonly #suspend = async (): Promise<void> => {
    if (!this.#isHeld) return;
    this.emit('suspend');
    this.#release();
    process.off('SIGTSTP', this.#suspend);
    // The whole job stops, as it would for the terminal's own Ctrl+Z. This returns on `fg`.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.#suspend);
    await this.#comeBack();
  };

  /** SIGSTOP cannot be caught, so after one the terminal must be taken back from the shell. */
  readonly #recover = async (): Promise<void> => {
    if (!this.#isHeld) return;
    this.#release();
    await this.#comeBack();
  };
}
