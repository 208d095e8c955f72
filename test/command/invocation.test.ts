import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { commandFor } from '../../source/command/invocation.js';
import { newFolder } from '../support/folders.js';
import { needsUnix } from '../support/needs.js';
import { pretendWindows } from '../support/platform.js';

afterEach(() => void vi.unstubAllEnvs());

/** `manager` is what ran the start script, if anything did. */
function invocationWith(manager, onPath) {
  const folder = newFolder();
  writeFileSync(join(folder, onPath), '');
  vi.stubEnv('PATH', folder);
  vi.stubEnv('npm_lifecycle_event', manager && 'start');
  vi.stubEnv('npm_config_user_agent', `${manager}/1.0.0`);
  return commandFor([], false);
}

test.each([
  ['npm', 'npm.cmd', 'npm.cmd start --'],
  ['yarn', 'yarn.cmd', 'yarn.cmd start'],
  ['pnpm', 'pnpm.exe', 'pnpm start'],
  [undefined, 'guess.cmd', 'guess.cmd'],
  [undefined, 'guess.exe', 'guess'],
])('on Windows, started by %s with %s on the PATH, the game is %s', (manager, onPath, typed) => {
  pretendWindows();
  expect(invocationWith(manager, onPath)).toBe(typed);
});

test.each([
  ['npm', 'npm start --'],
  [undefined, 'guess'],
])('elsewhere, started by %s, the game is %s', (manager, typed) => {
  needsUnix('programs with no ending');
  expect(invocationWith(manager, 'guess')).toBe(typed);
});

test("Yarn's own folder of commands does not count as the PATH", () => {
  needsUnix('programs with no ending');
  expect(invocationWith(undefined, 'guess')).toBe('guess');
  vi.stubEnv('BERRY_BIN_FOLDER', process.env.PATH);
  expect(commandFor([], false)).toMatch(/^node /);
});
