import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { expectOnlyLicencesBeside, unpackRelease } from '../support/archives.js';
import { dataPath, loggedRounds, writeData } from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { fakePlayers } from '../support/players.js';
import { cli } from '../support/program.js';
import { openPty } from '../support/pty.js';
import { pulseAudio } from '../support/sound-servers.js';

function copiedAlone() {
  const program = join(newFolder(), 'mon jeu é');
  copyFileSync(join(unpackRelease('linux'), 'guess'), program);
  return program;
}

function openWithPlayer(args) {
  const players = fakePlayers({ paplay: 'plays' });
  onTestFinished(players.stopAll);
  return { players, game: openPty(copiedAlone(), args, { env: { PATH: players.folder } }) };
}

async function playToTheEnd(game) {
  await game.sees('Pick a number');
  game.type('1\r'.repeat(5));
  expect(await game.ended).toBe(0);
  expect(loggedRounds()).toMatchObject([{ mode: 'classic' }]);
}

test('the archive adds only the licences', () => {
  expectOnlyLicencesBeside('guess', unpackRelease('linux'));
});

test('copied alone, with no Node on the PATH, it plays, saves and makes sound', async () => {
  const program = copiedAlone();
  const { env, heard } = await pulseAudio.start();
  const game = openPty(program, ['--sound'], { env, columns: 200, rows: 50 });
  await expect.poll(() => heard().some((sample) => sample !== 0)).toBe(true);
  await playToTheEnd(game);
  expect(game.screen()).toContain(`'${program}' menu`);
});

test('a silent game unpacks nothing', async () => {
  await playToTheEnd(openWithPlayer([]).game);
  expect(readdirSync(dataPath('cache'))).toEqual(['code.bin']);
});

const music = readFileSync(join(dirname(cli), 'sounds/music.wav'));
const cachedMusic = 'cache/sounds/music.wav';

test.each([
  ['cut short', () => writeData(cachedMusic, music.subarray(0, 100))],
  ['changed', () => writeData(cachedMusic, Buffer.from(music).fill(7, 5000, 5100))],
  ['a named pipe', () => execFileSync('mkfifo', [dataPath(cachedMusic)])],
])('a cached sound that is %s is replaced', async (_, spoil) => {
  mkdirSync(dataPath('cache/sounds'), { recursive: true });
  spoil();
  const { players } = openWithPlayer(['--sound']);
  await expect.poll(players.playing).toEqual(['music']);
  expect(readFileSync(dataPath(cachedMusic)).equals(music)).toBe(true);
});

test('a cache that cannot be written costs the sound, and says so', async () => {
  writeData('cache', '');
  const { game, players } = openWithPlayer(['--sound']);
  await game.sees('No sound: cannot write sound cache');
  await playToTheEnd(game);
  expect(players.started()).toEqual([]);
});
