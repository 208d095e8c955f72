import { useEffect, useRef } from 'react';
import type { Guard } from './bindings.js';

/** Longer than the gaps within one notch of a wheel, and shorter than any between two taps. */
const burstGapMs = 40;

type Arrow = 'up' | 'down';
type Burst = { readonly arrow: Arrow; readonly isLone: boolean; readonly timer: NodeJS.Timeout };

/** A terminal sends a notch of the wheel as several arrows, so an arrow counts only if it is alone. */
export function useLoneArrows(onArrow: (arrow: Arrow) => void): Guard {
  const burst = useRef<Burst>(undefined);
  useEffect(() => () => clearTimeout(burst.current?.timer), []);

  function endBurst(): void {
    clearTimeout(burst.current?.timer);
    if (burst.current?.isLone) onArrow(burst.current.arrow);
    burst.current = undefined;
  }

  return ({ name }) => {
    const isLone = name !== burst.current?.arrow;
    if (isLone) endBurst();
    else clearTimeout(burst.current?.timer);
    if (name === 'up' || name === 'down') {
      burst.current = { arrow: name, isLone, timer: setTimeout(endBurst, burstGapMs) };
    }
    return false;
  };
}

/** A word acts by its first letter, and the rest of it must not act again. */
export function useSpelledWords(words: readonly string[]): Guard {
  const spelled = useRef('');
  return (key) => {
    const letter = key.text.toLowerCase();
    const longer = spelled.current + letter;
    const goesOn =
      letter !== '' && longer.length > 1 && words.some((word) => word.startsWith(longer));
    spelled.current = goesOn ? longer : letter;
    return goesOn;
  };
}
