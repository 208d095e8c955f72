import { EventEmitter, on } from 'node:events';
import { drainInput, floodPauseMs } from './drain.js';
import { isRemote } from './environment.js';
import { exitAsIfBy } from './exits.js';
import { withoutHeldKeys } from './held-keys.js';
import { isMoreThanAKey, KeyReader, pastePatienceMs } from './key-reader.js';
import type { Key } from './keys.js';

/** Ctrl+C waits this long for the keys before it to be handled, and then exits anyway. */
const interruptPatienceMs = 250;

/** Reads standard input as keys, and queues those that are typed before anything asks for them. */
export class Input {
  readonly #events = new EventEmitter();
  readonly keys = on(this.#events, 'key') as AsyncIterable<[Key]>;
  readonly #reader = new KeyReader(
    withoutHeldKeys((key) => this.#take(key)),
    isRemote(process.env) ? 'remote' : 'local',
  );
  #floodSeenAt = Number.NEGATIVE_INFINITY;

  /** Nothing is read until standard input is resumed. */
  constructor(onHangUp: () => void) {
    process.stdin
      .setEncoding('utf8')
      .pause()
      .on('data', (chunk: string) => this.#read(chunk))
      .on('end', onHangUp)
      .on('error', onHangUp);
  }

  /** If a paste may still be arriving, waits for its end and throws it away. */
  drain(): void {
    if (this.#reader.isInPaste) drainInput(pastePatienceMs);
    else if (performance.now() - this.#floodSeenAt < pastePatienceMs) drainInput(floodPauseMs);
  }

  #read(chunk: string): void {
    if (isMoreThanAKey(chunk)) this.#floodSeenAt = performance.now();
    this.#reader.read(chunk);
  }

  #take(key: Key): void {
    if (key.name === 'ctrl+c') setTimeout(() => exitAsIfBy('SIGINT'), interruptPatienceMs);
    this.#events.emit('key', key);
  }
}
