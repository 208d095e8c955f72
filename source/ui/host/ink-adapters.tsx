import { EventEmitter } from 'node:events';
import { Component, type ReactNode } from 'react';

// Ink gets stand-ins for the real streams. Its own input loses keys that arrive together, and its
// own output erases the scrollback when the window shrinks.

/** An input that Ink reads at once, whenever something is written to it. */
export function createInkInput(): NodeJS.ReadStream {
  const unread: string[] = [];
  const input = new EventEmitter();
  const ignore = (): void => {};
  return Object.assign(input, {
    isTTY: true,
    read: (): string | null => unread.shift() ?? null,
    write(text: string): void {
      unread.push(text);
      input.emit('readable');
    },
    setEncoding: ignore,
    setRawMode: ignore,
    ref: ignore,
    unref: ignore,
  }) as unknown as NodeJS.ReadStream;
}

/** An output for Ink's `debug` mode, in which every write is one whole frame. */
export function createInkOutput(
  columns: () => number,
  onFrame: (text: string) => void,
): NodeJS.WriteStream {
  const output = Object.assign(new EventEmitter(), { write: onFrame });
  return Object.defineProperty(output, 'columns', {
    get: columns,
  }) as unknown as NodeJS.WriteStream;
}

type Props = { readonly children: ReactNode };
type State = { readonly hasCrashed: boolean };

/** Turns a render error into an ordinary crash. Ink would otherwise draw the bundle's source. */
export class CrashBoundary extends Component<Props, State> {
  override state: State = { hasCrashed: false };

  static getDerivedStateFromError(): State {
    return { hasCrashed: true };
  }

  override componentDidCatch(error: Error): void {
    queueMicrotask(() => {
      throw error;
    });
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? null : this.props.children;
  }
}
