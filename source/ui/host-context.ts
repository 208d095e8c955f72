import { createContext } from 'react';
import type { Size } from '../terminal/painter.js';

/** The host tells components the two things that Ink cannot: the terminal's size, and pastes. */
export type Host = {
  readonly size: Size;
  /** Calls the listener with each whole paste. It returns a function that stops listening. */
  readonly onPaste: (listener: (text: string) => void) => () => void;
};

/** Without a host, the app has an ordinary terminal that marks no pastes. */
export const HostContext = createContext<Host>({
  size: { columns: 80, rows: 24 },
  onPaste: () => () => {},
});
