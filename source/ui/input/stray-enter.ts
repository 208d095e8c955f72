import { useLayoutEffect, useRef } from 'react';
import { showsOutcome, type View } from '../../engine/flow/view.js';
import type { Guard } from './bindings.js';

const readingMs = 500;

/**
 * Keeps an Enter that was meant for an entry from answering a question or dismissing a result: one
 * that follows stray typing, or comes before the result can have been read.
 */
export function useStrayEnterGuard(view: View): Guard {
  const isResult = showsOutcome(view) || view.question === 'undo';
  const shownAt = useRef(0);
  const followsTyping = useRef(false);
  useLayoutEffect(() => {
    if (isResult) shownAt.current = performance.now();
  }, [isResult]);

  return (key) => {
    const isEarly = isResult && performance.now() - shownAt.current < readingMs;
    const isStray = key.name === 'enter' && (isEarly || followsTyping.current);
    // With no question up, a letter may have been a command.
    followsTyping.current =
      key.name === 'text' &&
      (view.question !== undefined || (isResult && /\p{Nd}/u.test(key.text)));
    return isStray;
  };
}
