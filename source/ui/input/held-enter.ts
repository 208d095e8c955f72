import { useRef } from 'react';

/** A terminal reports no key release. A held key pauses for less than this, and then repeats. */
const repeatDelayMs = 700;

/**
 * Gives a function to call at every Enter, which tells whether the key may still be held. The page
 * that uses it came with an Enter, so its first render counts as one.
 */
export function useHeldEnter(): () => boolean {
  const latest = useRef(performance.now());
  return () => {
    const before = latest.current;
    latest.current = performance.now();
    return latest.current - before < repeatDelayMs;
  };
}
