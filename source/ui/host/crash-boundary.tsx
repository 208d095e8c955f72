import { Component, type ReactNode } from 'react';

type Props = { readonly children: ReactNode };
type State = { readonly hasCrashed: boolean };

/** Turns a render error into an ordinary crash. Ink's own boundary would draw the bundle's source. */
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
