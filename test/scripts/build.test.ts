import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder } from '../support/folders.js';

test('the build works where an earlier one cannot be deleted', () => {
  const cwd = newFolder();
  for (const name of ['source', 'cli.tsx', 'package.json', 'tsconfig.json', 'license']) {
    cpSync(name, join(cwd, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  mkdirSync(join(cwd, 'dist/sounds'), { recursive: true });
  writeFileSync(join(cwd, 'delete-nothing.cjs'), "require('fs').rmSync = () => {};");

  const args = ['--require', './delete-nothing.cjs', resolve('scripts/build.js')];
  execFileSync(process.execPath, args, { cwd });
  expect(readdirSync(join(cwd, 'dist/sounds'))).toContain('music.wav');
});
