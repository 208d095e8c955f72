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
export async function keepHeapSmall(): Promise<void> {
  const [v8, vm] = await Promise.all([import('node:v8'), import('node:vm')]);
  for (const flag of flags) v8.setFlagsFromString(flag);
  // The heap's limit follows the new flags only from the next full collection.
  vm.runInNewContext('gc()');
}
