import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { copyFolder, newFolder } from '../support/folders.js';

test('the build replaces an earlier one, on a Node whose rmSync deletes nothing', () => {
  const cwd = newFolder();
  for (const name of ['source', 'cli.tsx', 'package.json', 'tsconfig.json', 'license']) {
    copyFolder(name, join(cwd, name));
  }
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  mkdirSync(join(cwd, 'dist/sounds'), { recursive: true });
  writeFileSync(join(cwd, 'dist/sounds/old.wav'), '');
  writeFileSync(join(cwd, 'delete-nothing.cjs'), "require('fs').rmSync = () => {};");

  const args = ['--require', './delete-nothing.cjs', resolve('scripts/build.js')];
  execFileSync(process.execPath, args, { cwd });
  const sounds = readdirSync(join(cwd, 'dist/sounds'));
  expect(sounds).toContain('music.wav');
  expect(sounds).not.toContain('old.wav');
});
