import { decodeKeys, type Key } from './keys.js';

/** Esc is also how every sequence begins, so only a silence after it shows that it is a key. */
const escapeWaitMs = 50;
const sequenceWaitMs = 500;

/** Returns a function that takes input in chunks, cut anywhere, and reports whole keys. */
export function createKeyReader(onKey: (key: Key) => void): (chunk: string) => void {
  let unfinished = '';
  let endedWithReturn = false;
  let timer: NodeJS.Timeout | undefined;

  function giveUpWaiting(): void {
    if (unfinished === '\x1b') onKey({ name: 'esc' });
    unfinished = '';
  }

  return (chunk) => {
    clearTimeout(timer);
    // Alt sends its Esc and its key in one write, so these are two keys typed quickly.
    if (unfinished === '\x1b' && !/^[[O]/.test(chunk)) giveUpWaiting();
    const fresh = endedWithReturn ? chunk.replace(/^\n/, '') : chunk;
    endedWithReturn = chunk.endsWith('\r');

    const { keys, rest } = decodeKeys(unfinished + fresh);
    unfinished = rest;
    for (const key of keys) onKey(key);
    if (rest) timer = setTimeout(giveUpWaiting, rest === '\x1b' ? escapeWaitMs : sequenceWaitMs);
  };
}
