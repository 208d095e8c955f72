import { spawn } from 'node:child_process';
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expectOnlyLicencesBeside, unpackRelease } from '../support/archives.js';
import { everyNumber, loggedRounds, readData } from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { cli, findProgram } from '../support/program.js';
import { openPty } from '../support/pty.js';

// .ci/check-systems sets up Wine, and names the Windows builds of Node.
const { WINEPREFIX, WINEDEBUG, WINEDLLOVERRIDES, WINDOWS_NODES = '', PATH, HOME } = process.env;
const wineEnv = { WINEPREFIX, WINEDEBUG, WINEDLLOVERRIDES, PATH, HOME, LC_ALL: 'C.UTF-8' };
const appData = (...names) =>
  join(WINEPREFIX, 'drive_c/users', userInfo().username, 'AppData', ...names);
const ownHome = () => ({ GUESS_HOME: `Z:${process.env.GUESS_HOME}` });

/** Through files, since Wine cannot use Unix pipes. */
async function runInWine(command, input, env = ownHome()) {
  const folder = newFolder();
  const [stdin, stdout, stderr] = ['in', 'out', 'err'].map((name) => join(folder, name));
  writeFileSync(stdin, input);
  const stdio = [openSync(stdin, 'r'), openSync(stdout, 'w'), openSync(stderr, 'w')];
  const child = spawn('wine', command, { stdio, env: { ...wineEnv, ...env } });
  const code = await new Promise((resolve) => child.on('close', resolve));
  for (const file of stdio) closeSync(file);
  return { code, stdout: readFileSync(stdout, 'utf8'), stderr: readFileSync(stderr, 'utf8') };
}

const launchers = [
  ...WINDOWS_NODES.split(':').map((node) => [basename(dirname(node)), () => [node, cli]]),
  ['guess.exe', () => [join(unpackRelease('windows'), 'guess.exe')]],
];

describe.each(launchers)('under Wine, %s', (_, launcher) => {
  test('plays a round', async () => {
    const { code, stdout, stderr } = await runInWine(
      [...launcher(), '--seed', 'a'],
      '50\r\n84\r\n',
    );
    expect([code, stderr, stdout.split('\n').at(-2)]).toEqual([0, '', 'You win!']);
  });

  test('saves every win of several games at once', async () => {
    const command = [...launcher(), 'arcade'];
    const input = Array(5).fill(everyNumber).join('y\n');
    const games = await Promise.all(Array.from({ length: 6 }, () => runInWine(command, input)));
    const points = games.map(({ stdout }) => Number(/Final score: (\d+)/.exec(stdout)[1]));
    expect(games.map(({ stderr }) => stderr).join('')).toBe('');
    expect(loggedRounds()).toHaveLength(30);
    expect(readData('scores/high_score.txt')).toBe(`${Math.max(...points)}\n5\n`);
  });

  test('plays full-screen, and saves to the default folders', async () => {
    const [local, roaming] = ['Local', 'Roaming'].map((name) => appData(name, 'guess-the-number'));
    for (const folder of [local, roaming]) await rm(folder, { recursive: true, force: true });
    const game = openPty(findProgram('wine'), launcher(), { env: { ...wineEnv, GUESS_HOME: '' } });
    // Wine's console shows escape codes as text, and wraps that text even in the middle of a word.
    // So the files are the judge of what happened.
    await expect.poll(() => game.output().replace(/[\r\n]/g, '')).toContain('sound');
    game.type(`\x14\x14${'1\r'.repeat(5)}`);
    expect(await game.ended).toBe(0);
    expect(JSON.parse(readFileSync(join(local, 'Data/rounds.jsonl'), 'utf8')).mode).toBe('classic');
    expect(JSON.parse(readFileSync(join(roaming, 'Config/settings.json'), 'utf8')).music).toBe(
      false,
    );
    expect(readdirSync(join(local, 'Cache'))).toContain('code.bin');
  });
});

test('the Windows archive adds only the licences', () => {
  expectOnlyLicencesBeside('guess.exe', unpackRelease('windows'));
});

test("guess.exe ignores the player's NODE_OPTIONS", async () => {
  const program = join(unpackRelease('windows'), 'guess.exe');
  const env = { ...ownHome(), NODE_OPTIONS: '--use-system-ca --no-such-option' };
  const { code, stdout } = await runInWine([program, '--seed', 'a'], '84\r\n', env);
  expect([code, stdout]).toEqual([0, expect.stringContaining('You win!')]);
});

test("guess.exe has no certificate entry, though Node's own has one", () => {
  function certificateEntry(file) {
    const bytes = readFileSync(file);
    const optionalHeader = bytes.indexOf('PE\0\0') + 24;
    expect(bytes.readUInt16LE(optionalHeader)).toBe(0x20b);
    return bytes.readBigUInt64LE(optionalHeader + 144);
  }
  expect(certificateEntry(WINDOWS_NODES.split(':').at(-1))).not.toBe(0n);
  expect(certificateEntry(join(unpackRelease('windows'), 'guess.exe'))).toBe(0n);
});
