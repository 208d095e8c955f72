import type { OnKey } from './key-reader.js';
import type { Key } from './keys.js';

// A terminal never says that a key was let go. But a held key has a rhythm that a finger and a slow
// link lack: one press, a pause, and then quick repeats. So a press that could be the first repeat
// waits for a moment, to see whether a second one follows.

/** These keys move to another page, where their repeats would act again. */
const keysThatCountOnce: readonly Key['name'][] = ['enter', 'esc'];

/** A held key's first repeat comes this long after its press. Windows offers a pause of a second. */
const pauseMs = { least: 200, most: 1200 } as const;

/** Its later repeats come sooner than this. */
const repeatMs = 110;

/** Passes each key on in order, except the repeats of a held Enter or Esc. */
export function withoutHeldKeys(onKey: (key: Key) => void): OnKey {
  let last: { readonly key: Key; readonly pressedAt: number } | undefined;
  let waiting: { readonly key: Key; readonly timer: NodeJS.Timeout } | undefined;
  let isHeld = false;

  function stopWaiting(): void {
    clearTimeout(waiting?.timer);
    waiting = undefined;
  }

  function passWaitingKey(): void {
    const key = waiting?.key;
    stopWaiting();
    if (key) onKey(key);
  }

  /** A different key stops a held one's repeats. */
  function takeFreshKey(key: Key): void {
    isHeld = false;
    passWaitingKey();
    onKey(key);
  }

  function takePossibleRepeat(key: Key, silenceMs: number): void {
    const isSoon = silenceMs < pauseMs.least;
    isHeld = waiting !== undefined || (isHeld && isSoon);

    if (isHeld) stopWaiting();
    else if (isSoon || silenceMs > pauseMs.most) onKey(key);
    else waiting = { key, timer: setTimeout(passWaitingKey, repeatMs) };
  }

  return (key, pressedAt = performance.now()) => {
    const before = last;
    last = { key, pressedAt };
    const mayBeRepeat = before?.key.name === key.name && keysThatCountOnce.includes(key.name);
    if (mayBeRepeat) takePossibleRepeat(key, pressedAt - before.pressedAt);
    else takeFreshKey(key);
  };
}
