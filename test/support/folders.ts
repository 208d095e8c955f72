// biome-ignore lint/style/noRestrictedImports: `copyFolder` avoids the fault
import { cpSync, mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** By its real path: macOS has a link in the usual one, and Windows may shorten it. */
export function newFolder() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'guess-test-')));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Without a filter, Node 22 and 24 on Windows copy nothing, or abort, under a non-ASCII path. */
export function copyFolder(from, to) {
  cpSync(from, to, { recursive: true, filter: () => true });
}
