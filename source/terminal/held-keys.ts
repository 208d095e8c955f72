import type { Key } from './keys.js';

// A terminal reports no key release. But a held key has a signature that a finger and a slow link
// lack: one press, a pause, and then quick repeats. So only an Enter that could be the first repeat
// waits, to see whether a second follows.

/** A held key's first repeat comes this long after its press. */
const pauseMs = { least: 200, most: 1000 } as const;

/** Its later repeats come sooner than this. */
const repeatMs = 110;

/** Passes each key on in order, except the repeats of a held Enter. */
export function withoutHeldKeys(onKey: (key: Key) => void): (key: Key) => void {
  let lastEnterAt = Number.NEGATIVE_INFINITY;
  let waiting: NodeJS.Timeout | undefined;
  let isHeld = false;

  function stopWaiting(): void {
    clearTimeout(waiting);
    waiting = undefined;
  }

  function passWaitingEnter(): void {
    if (!waiting) return;
    stopWaiting();
    onKey({ name: 'enter' });
  }

  function takeEnter(key: Key): void {
    const silenceMs = performance.now() - lastEnterAt;
    lastEnterAt = performance.now();
    const isSoon = silenceMs < pauseMs.least;
    isHeld = waiting !== undefined || (isHeld && isSoon);

    if (isHeld) stopWaiting();
    else if (isSoon || silenceMs > pauseMs.most) onKey(key);
    else waiting = setTimeout(passWaitingEnter, repeatMs);
  }

  function takeOtherKey(key: Key): void {
    // Another key stops a held one's repeats, so the next Enter is a fresh press.
    lastEnterAt = Number.NEGATIVE_INFINITY;
    passWaitingEnter();
    onKey(key);
  }

  return (key) => (key.name === 'enter' ? takeEnter(key) : takeOtherKey(key));
}
