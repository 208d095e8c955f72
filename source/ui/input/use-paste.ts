import { useContext, useLayoutEffect } from 'react';
import { HostContext } from '../host-context.js';
import { usePlan } from '../use-plan.js';

/** Calls the listener with each whole paste, while the page is shown. */
export function usePaste(listener: (text: string) => void): void {
  const { onPaste } = useContext(HostContext);
  const { isShown } = usePlan();
  useLayoutEffect(() => (isShown ? onPaste(listener) : undefined));
}
