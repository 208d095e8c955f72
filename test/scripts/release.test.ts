import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../scripts/release.js';
import { newFolder } from '../support/folders.js';
import { needsLinux } from '../support/needs.js';

test.each([
  [`v${version}`, 0],
  [version, 1],
  [`v${version}1`, 1],
])('the check of the tag %s exits with %i', (GITHUB_REF_NAME, code) => {
  const env = { ...process.env, GITHUB_REF_NAME };
  expect(spawnSync(process.execPath, ['scripts/check-tag.js'], { env }).status).toBe(code);
});

test.each([
  ['v1.1.0', false],
  ['v1.1.0-rc.1', true],
  ['v1.1.0+build-7', false],
])('publishing %s hands over every archive with its checksum', (tag, isPrerelease) => {
  needsLinux('sha256sum');
  const folder = newFolder();
  const archives = ['guess-1-linux.tar.gz', 'guess-1-windows.zip'];
  mkdirSync(join(folder, 'release'));
  for (const name of archives) writeFileSync(join(folder, 'release', name), name);
  writeFileSync(join(folder, 'gh'), '#!/bin/sh\necho "$@"\n', { mode: 0o755 });
  const env = { PATH: `${folder}:/usr/bin:/bin`, GITHUB_REF_NAME: tag };
  const call = execFileSync(resolve('.ci/publish'), { cwd: folder, env, encoding: 'utf8' });
  const words = call
    .trim()
    .split(' ')
    .filter((word) => !word.startsWith('--'));
  expect(words).toEqual(['release', 'create', tag, ...archives, 'SHA256SUMS']);
  expect(call.includes('--prerelease')).toBe(isPrerelease);
  expect(readFileSync(join(folder, 'release/SHA256SUMS'), 'utf8')).toBe(
    archives
      .map((name) => `${createHash('sha256').update(name).digest('hex')}  ${name}\n`)
      .join(''),
  );
});
