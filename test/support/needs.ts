import { setTimeout } from 'node:timers/promises';
import { TestRunner } from 'vitest';

export const isWindows = process.platform === 'win32';

/** Ends the running test as skipped, with the reason, unless it has what it needs. */
export function needs(what, isThere) {
  TestRunner.getCurrentTest().context.skip(!isThere, `needs ${what}`);
}

export const needsUnix = (what) => needs(`${what}, as on Unix`, !isWindows);
export const needsLinux = (what) => needs(`${what}, as on Linux`, process.platform === 'linux');

/**
 * For a test that must pace its input. A busy machine can fire a timer 200 ms late, and the game
 * would then rightly take the pause for a longer one.
 */
export async function pauseBetween(leastMs, mostMs) {
  const start = performance.now();
  await setTimeout(leastMs);
  needs(`a pause of ${leastMs} ms to end within ${mostMs}`, performance.now() - start < mostMs);
}
