// Unpacks this system's archive from release/, and plays it as a player with no Node would.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { archive, isWindows, name, program, version } from './release.js';

const scratch = mkdtempSync(join(tmpdir(), 'guess smoke '));

function unpack() {
  if (!isWindows) return execFileSync('tar', ['-xzf', archive, '-C', scratch]);
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(archive)))) {
    if (path.endsWith('/')) mkdirSync(join(scratch, path), { recursive: true });
    else writeFileSync(join(scratch, path), bytes);
  }
}

/** Gives the lines that it printed. */
function guess(args, ...entries) {
  const { status, stdout, stderr, error } = spawnSync(join(scratch, name, program), args, {
    input: entries.map((entry) => `${entry}\n`).join(''),
    env: { PATH: scratch, GUESS_HOME: join(scratch, 'home'), SystemRoot: process.env.SystemRoot },
    encoding: 'utf8',
    timeout: 60_000,
  });
  assert.deepEqual({ error, status, stderr }, { error: undefined, status: 0, stderr: '' });
  return stdout.trimEnd().split('\n');
}

function playAndSave() {
  assert.deepEqual(guess(['--version']), [version]);
  assert.equal(guess(['--seed', 'a'], 50, 84).at(-1), 'You win!');
  assert.equal(
    guess(['--seed', 'a'], 1, 2, 3, 4, 5).at(-1),
    'You lose, the number to guess was 84',
  );

  const hasWon = guess([], 1, 2, 3, 4, 5).at(-1) === 'You win!';
  const { played, won } = JSON.parse(guess(['stats', '--json']).join('\n'));
  assert.deepEqual({ played, won }, { played: 1, won: Number(hasWon) });
}

try {
  unpack();
  playAndSave();
  console.log(`${archive} plays and saves`);
} finally {
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
}
