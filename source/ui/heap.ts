const flags = ['--semi-space-growth-factor=1', '--heap-growing-percent=20', '--no-turbo-inlining'];

/**
 * Ink makes megabytes of short-lived objects for every frame, and V8 answers by spending memory on
 * throughput that a game does not need. Call this after the first frame: once a flag changes,
 * Node's own modules load without their code cache.
 */
export async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  for (const flag of flags) setFlagsFromString(flag);
}
