import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** By its real path: macOS has a link in the usual one, and Windows may shorten it. */
export function newFolder() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'guess-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
