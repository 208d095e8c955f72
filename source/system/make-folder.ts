import { mkdirSync } from 'node:fs';

/** Private, as XDG asks, and so are any missing folders above it. One that exists keeps its mode. */
export function makeFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
}
