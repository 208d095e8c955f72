import { setTimeout } from 'node:timers/promises';
import { TestRunner } from 'vitest';
import { lateTimer, retryWhenLate } from './pacing.js';

export const isWindows = process.platform === 'win32';

/** Ends the running test as skipped, with the reason, unless it has what it needs. */
export function needs(what, isThere) {
  TestRunner.getCurrentTest().context.skip(!isThere, `needs ${what}`);
}

export const needsUnix = (what) => needs(`${what}, as on Unix`, !isWindows);
export const needsLinux = (what) => needs(`${what}, as on Linux`, process.platform === 'linux');

/** For a test that must pace its input. A late timer fails this try, and skips only the last one. */
export async function pauseBetween(leastMs, mostMs) {
  const start = performance.now();
  await setTimeout(leastMs);
  if (performance.now() - start < mostMs) return;
  const tries = 1 + (TestRunner.getCurrentTest().result.retryCount ?? 0);
  if (tries <= retryWhenLate.count) throw new Error(lateTimer);
  needs(
    `a pause of ${leastMs} ms to end within ${mostMs}, which it did not in ${tries} tries`,
    false,
  );
}
