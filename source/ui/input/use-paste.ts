import { useContext, useLayoutEffect } from 'react';
import { HostContext } from '../host-context.js';
import { useLayout } from '../layout.js';

/** Calls the listener with each whole paste, while the page is shown. */
export function usePaste(listener: (text: string) => void): void {
  const { onPaste } = useContext(HostContext);
  const { isShown } = useLayout();
  useLayoutEffect(() => (isShown ? onPaste(listener) : undefined));
}
