import { runInNewContext } from 'node:vm';

const flags = [
  '--semi-space-growth-factor=1',
  '--heap-growing-percent=20',
  '--no-turbo-inlining',
  '--expose-gc',
];

/**
 * Ink makes megabytes of short-lived objects for every frame, and V8 answers by spending memory on
 * throughput that a game does not need. Call this after the first frame: once a flag changes,
 * Node's own modules load without their code cache.
 */
export function keepHeapSmall(): void {
  try {
    const v8: typeof import('node:v8') = require('node:v8');
    for (const flag of flags) v8.setFlagsFromString(flag);
    // The heap's limit follows the new flags only from the next full collection.
    runInNewContext('gc()');
  } catch {
    // Another runtime may refuse the flags, which costs only memory.
  }
}
