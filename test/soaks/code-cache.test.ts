import {
  chmodSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { dataPath, writeData } from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { needsLinux, needsUnix } from '../support/needs.js';
import { runProgram } from '../support/program.js';
import { openGame } from '../support/pty.js';

const cacheFile = () => dataPath('cache/code.bin');
// NTFS has file ids that are too large for a `Number`.
const identity = () => statSync(cacheFile(), { bigint: true }).ino;

async function expectNormalRound(options = {}) {
  expect(await runProgram(['--seed', 'a'], '84\n', options)).toMatchObject({
    stdout: 'Pick a number between 1 and 100\nYou win!\n',
    stderr: '',
    code: 0,
  });
}

/** Changes the cache and mends its checksum, as if it had been written so. */
function rewrite(change) {
  const body = Buffer.from(change(readFileSync(cacheFile()).toString('latin1', 4)), 'latin1');
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(body));
  writeFileSync(cacheFile(), Buffer.concat([checksum, body]));
}

test('it is written once for each kind of start, and V8 accepts it from both front ends', async () => {
  async function playFullScreen() {
    const game = openGame(['--seed', 'a']);
    await game.sees('Pick a number');
    game.type('84\r');
    await game.ended;
  }
  await expectNormalRound();
  const first = identity();
  await playFullScreen();
  const second = identity();
  await playFullScreen();
  await expectNormalRound();
  expect([second === first, identity() === second]).toEqual([false, true]);
});

test.each([
  ['empty', () => truncateSync(cacheFile(), 0)],
  ['cut short', () => truncateSync(cacheFile(), 100_000)],
  [
    'corrupted',
    () => writeFileSync(cacheFile(), readFileSync(cacheFile()).fill(7, 50_000, 50_100)),
  ],
  ['from another Node', () => rewrite((text) => text.replace(process.version, 'v0.0.0'))],
  ['from another build', () => rewrite((text) => text.replace(/"key":"./, '"key":"x'))],
  ['refused by V8', () => rewrite((text) => text.replace(/\n.{16}/s, `\n${'x'.repeat(16)}`))],
  [
    'open to other users',
    () => {
      needsUnix('file modes');
      chmodSync(cacheFile(), 0o666);
    },
  ],
])('one that is %s changes nothing, and is replaced', async (_, spoil) => {
  await expectNormalRound();
  spoil();
  const spoiled = identity();
  await expectNormalRound();
  expect(identity()).not.toBe(spoiled);
});

test.each(['cache', 'cache/code.bin/stray'])('a file at %s changes nothing', async (name) => {
  writeData(name, '');
  await expectNormalRound();
});

test('twenty games at once leave one good cache, and no litter of their own or from before', async () => {
  writeData('cache/code.bin.1', 'left by a kill');
  await Promise.all(Array.from({ length: 20 }, () => expectNormalRound()));
  const written = identity();
  await expectNormalRound();
  expect([readdirSync(dataPath('cache')), identity()]).toEqual([['code.bin'], written]);
});

test("it lives in the user's own cache folder", async () => {
  needsLinux('the XDG folders');
  const HOME = newFolder();
  await expectNormalRound({ env: { GUESS_HOME: '', XDG_CACHE_HOME: 'relative', HOME } });
  expect(readdirSync(join(HOME, '.cache/guess-the-number'))).toEqual(['code.bin']);
});

test('a runtime that refuses the heap flags still plays', async () => {
  const fault = join(newFolder(), 'refuse.cjs');
  writeFileSync(fault, "require('v8').setFlagsFromString = () => { throw new Error('refused'); };");
  const game = openGame(['--seed', 'a'], { env: { NODE_OPTIONS: `--require ${fault}` } });
  await game.sees('Pick a number');
  game.type('50\r');
  await game.sees('4 guesses left');
});
