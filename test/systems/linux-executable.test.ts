import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectLicences, unpackRelease } from '../support/archives.js';
import { dataPath, loggedRounds } from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { openPty } from '../support/pty.js';
import { pulseAudio } from '../support/sound-servers.js';

test('through a link, with no Node on the PATH, it plays, saves and makes sound', async () => {
  const folder = unpackRelease('linux');
  expectLicences(folder);
  const link = join(newFolder(), 'play');
  symlinkSync(join(folder, 'guess'), link);
  const { env, heard } = await pulseAudio.start();

  const game = openPty(link, ['--sound'], { env, columns: 200, rows: 50 });
  await game.sees('Pick a number');
  await expect.poll(() => heard().some((sample) => sample !== 0)).toBe(true);
  game.type('1\r'.repeat(5));
  expect(await game.ended).toBe(0);
  expect(game.screen()).toContain(`'${folder}/guess' menu`);
  expect(loggedRounds()).toMatchObject([{ mode: 'classic' }]);
  expect(readdirSync(dataPath('cache'))).toEqual(['code.bin']);
});

test('it takes the same arguments, and prints nothing of its own', async () => {
  const game = openPty(join(unpackRelease('linux'), 'guess'), ['--version']);
  expect(await game.ended).toBe(0);
  expect(game.screen().trim()).toMatch(/^\d+\.\d+\.\d+$/);
});
