import type { Playback } from './playback.js';

const recheckMs = 50;

/** One sound at a time, started no sooner than `gapMs` after the one before. */
export class Channel {
  #playback: Playback | undefined;
  #waiting: { readonly timer: NodeJS.Timeout; readonly begin: () => void } | undefined;
  #startedAt = Number.NEGATIVE_INFINITY;

  get isBusy(): boolean {
    return Boolean(this.#playback ?? this.#waiting);
  }

  queue(start: () => Playback | undefined, gapMs: number): void {
    clearTimeout(this.#waiting?.timer);
    const begin = (): void => {
      this.stop();
      this.#startedAt = performance.now();
      this.#playback = start();
    };
    const waitFor = (delay: number): void => {
      const whenDue = (): void => (this.#playback?.mustFinish() ? waitFor(recheckMs) : begin());
      this.#waiting = { timer: setTimeout(whenDue, delay), begin };
    };
    waitFor(Math.max(0, this.#startedAt + gapMs - performance.now()));
  }

  stop(): void {
    clearTimeout(this.#waiting?.timer);
    this.#playback?.stop();
    this.#waiting = undefined;
    this.#playback = undefined;
  }

  playOut(): void {
    this.#waiting?.begin();
    this.#playback?.release();
  }
}
