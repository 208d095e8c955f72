import { createContext } from 'react';
import type { Size } from '../terminal/painter.js';

/** All that a component knows of the host: the things that Ink has no word for. */
export type Host = {
  readonly size: Size;
  /** Hears each marked paste, whole. Returns a function that stops listening. */
  readonly onPaste: (listener: (text: string) => void) => () => void;
};

/** Without a host, the app has an ordinary terminal that marks no pastes. */
export const HostContext = createContext<Host>({
  size: { columns: 80, rows: 24 },
  onPaste: () => () => {},
});
