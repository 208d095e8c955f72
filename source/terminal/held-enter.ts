import type { Key } from './keys.js';

// A terminal reports no key release. A held key is one press, a pause, and then quick repeats. So an
// Enter that follows an Enter waits to see whether it is the first of those repeats.

/** A held key repeats sooner than this, and a finger cannot. */
const repeatMs = 150;

/** Passes each key on in order, except the repeats of a held Enter. */
export function withoutHeldEnter(onKey: (key: Key) => void): (key: Key) => void {
  let lastEnterAt: number | undefined;
  let waiting: NodeJS.Timeout | undefined;

  function endWait(counts: boolean): void {
    if (waiting && counts) onKey({ name: 'enter' });
    clearTimeout(waiting);
    waiting = undefined;
  }

  return (key) => {
    const before = key.name === 'enter' ? lastEnterAt : undefined;
    const isRepeat = before !== undefined && performance.now() - before < repeatMs;
    lastEnterAt = key.name === 'enter' ? performance.now() : undefined;
    endWait(!isRepeat);
    if (before === undefined) onKey(key);
    else if (!isRepeat) waiting = setTimeout(() => endWait(true), repeatMs);
  };
}
