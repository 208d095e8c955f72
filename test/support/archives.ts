import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { newFolder } from './folders.js';

/** Unpacks the archive that `npm run package` made for a system, and returns its folder. */
export function unpackRelease(system) {
  const release = fileURLToPath(new URL('../../release', import.meta.url));
  const archive = join(
    release,
    readdirSync(release).find((name) => name.includes(system)),
  );
  const place = join(newFolder(), 'my jeux é');
  mkdirSync(place);
  if (archive.endsWith('.zip')) execFileSync('unzip', ['-q', archive, '-d', place]);
  else execFileSync('tar', ['-xzf', archive, '-C', place]);
  return join(place, readdirSync(place)[0]);
}

export function expectOnlyLicencesBeside(program, folder) {
  expect(readdirSync(folder)).toEqual([program, 'licences']);
  const text = (name) => readFileSync(join(folder, 'licences', name), 'utf8');
  expect(text('guess.txt')).toContain('MIT');
  expect(text('node.txt')).toContain('Node.js is licensed');
  expect(text('packages.txt')).toMatch(/^ink 6/m);
}
