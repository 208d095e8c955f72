import { TestRunner } from 'vitest';

export const isWindows = process.platform === 'win32';

/** Ends the running test as skipped, with the reason, unless it has what it needs. */
export function needs(what, isThere) {
  TestRunner.getCurrentTest().context.skip(!isThere, `needs ${what}`);
}

export const needsUnix = (what) => needs(`${what}, as on Unix`, !isWindows);
export const needsLinux = (what) => needs(`${what}, as on Linux`, process.platform === 'linux');
