import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { useSampleData } from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { needs, needsLinux } from '../support/needs.js';
import { cli, runProgram } from '../support/program.js';
import { openGame, openPty, openShell } from '../support/pty.js';

/** The process's state as the kernel gives it: T when stopped, and undefined once gone. */
function stateOf(pid) {
  try {
    return /\) ([^Z])/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'))?.[1];
  } catch {
    return undefined;
  }
}

/** A line of shell that starts the game, and gives its process id. */
const gameLine = `sh -c 'echo "pid $$."; exec "$NODE" "$CLI" --seed a'`;

/** Runs its arguments and waits, as `npm start` does. The shell then watches only the wrapper. */
const wrapper = `sh -c '"$@"; exit' wrapper`;

async function startJob(line) {
  needsLinux('/proc');
  const shell = await openShell();
  shell.type(`${line}\r`);
  await expect.poll(shell.output).toMatch(/pid \d+\./);
  const pid = Number(shell.output().match(/pid (\d+)\./)[1]);
  onTestFinished(() => void (stateOf(pid) && process.kill(pid, 'SIGKILL')));
  const group = Number(readFileSync(`/proc/${pid}/stat`, 'utf8').match(/\) \S \d+ (\d+)/)[1]);
  return {
    ...shell,
    group,
    isStopped: () => expect.poll(() => stateOf(pid)).toBe('T'),
    hasEnded: () => expect.poll(() => stateOf(pid)).toBeUndefined(),
  };
}

describe.each([
  ['directly', gameLine],
  ['through a wrapper', `${wrapper} ${gameLine}`],
])('job control, with the game started %s', (_, line) => {
  const stops = [
    ['Ctrl+Z', (job) => job.type('\x1a')],
    ['SIGSTOP', (job) => process.kill(-job.group, 'SIGSTOP')],
  ];

  async function stoppedJob(stop) {
    const job = await startJob(line);
    await job.sees('Pick a number');
    stop(job);
    await job.sees('Stopped');
    await job.isStopped();
    return job;
  }

  async function expectToPlay(job) {
    await expect
      .poll(job.screen)
      .toSatisfy((screen) => /GUESS/.test(screen) && !/Stopped/.test(screen));
    job.type('5\t');
    await job.sees(/› 5_[\s\S]*Best guesses/);
  }

  test.each(stops)('after %s, killing the job ends the game', async (_, stop) => {
    const job = await stoppedJob(stop);
    job.type('kill %1\r');
    await job.hasEnded();
    await expect.poll(job.isAlternate).toBe(false);
  });

  test.each(stops)('after %s and fg, the screen and the keys recover', async (_, stop) => {
    const job = await stoppedJob(stop);
    job.type('fg\r');
    await expectToPlay(job);
  });

  // `wait` returns once the shell has seen the job stop. Until then, fg would not wake it.
  test.each(stops)('after %s and bg it stops again, and fg brings it back', async (_, stop) => {
    const job = await stoppedJob(stop);
    job.type('bg; wait; fg\r');
    await expectToPlay(job);
  });

  test.each(stops)('after %s and bg it stops again, where a kill can end it', async (_, stop) => {
    const job = await stoppedJob(stop);
    job.type('bg; wait; kill %1\r');
    await job.hasEnded();
  });

  test('in the background, it draws nothing until fg', async () => {
    const job = await startJob(`${line} &`);
    await job.isStopped();
    expect(job.output()).not.toContain('\x1b[?1049h');
    job.type('wait; fg\r');
    await expectToPlay(job);
  });

  test('timeout, which in a script makes it a background job, can end it', async () => {
    const job = await startJob(`${wrapper} timeout 600 ${line}; echo "exit $?"`);
    await job.isStopped();
    // timeout leads the group, and gets this signal when its time is up.
    process.kill(job.group, 'SIGALRM');
    await job.hasEnded();
    await job.sees('exit 124');
  });
});

test('in the background and reading /dev/tty, it stops where a kill can end it', async () => {
  const job = await startJob(`${gameLine} </dev/tty &`);
  await job.isStopped();
  job.type('wait; kill %1\r');
  await job.hasEnded();
});

test('a resize that ends at the same size still repaints', async () => {
  const game = openGame([]);
  await game.sees('Pick a number');
  game.pty.kill('SIGWINCH');
  await expect.poll(() => game.output().split('Pick a number')).toHaveLength(3);
});

test.each([
  ['Ctrl+C', '50\r\x03', 0],
  ['a win', '84\r', 1],
])('GNU screen, with no alternate screen, is left clean after %s', async (_, keys, boards) => {
  needsLinux('a GNU screen that speaks UTF-8');
  needs('GNU screen', existsSync('/usr/bin/screen'));
  const script = '"$NODE" "$CLI" --seed a; echo "exit $?"; read line';
  const env = { SCREENDIR: newFolder(), LANG: 'C.UTF-8', NODE: process.execPath, CLI: cli };
  const screen = openPty('/usr/bin/screen', ['-c', '/dev/null', '/bin/sh', '-c', script], { env });
  onTestFinished(() => void spawnSync('/usr/bin/screen', ['-X', 'quit'], { env }));
  await screen.sees('Pick a number');
  screen.type(keys);
  await screen.sees(/exit \d+\s*$/);
  expect(screen.screen().split('History')).toHaveLength(boards + 1);
});

test.each([
  ['by default', [], {}, 256],
  ['under CI=true', [], { CI: 'true', DEV: 'true' }, 256],
  ['with NO_COLOR', [], { NO_COLOR: '1' }, 0],
  ['with NODE_DISABLE_COLORS', [], { NODE_DISABLE_COLORS: '1' }, 256],
  ['with --no-color', ['--no-color'], { FORCE_COLOR: '3' }, 0],
  ['in vt100', [], { TERM: 'vt100' }, 0],
  ['in the Linux console', [], { TERM: 'linux' }, 16],
  ['in alacritty', [], { TERM: 'alacritty' }, 256],
])('colour %s', async (_, args, env, count) => {
  const game = openGame(args, { env });
  await game.sees(/[›>] _/);
  const has = (code) => game.output().includes(`\x1b[${code}`);
  expect([has('38;5;'), has('35m')]).toEqual([count === 256, count === 16]);
  expect([has('1m'), has('90m')]).toEqual([true, false]);
  await expect.poll(game.isCursorShown).toBe(true);
  game.type('q\r');
  await game.ended;
  expect(game.output()).not.toContain('Warning');
});

test.each([
  ['--ascii', ['--ascii'], {}],
  ['a Latin-1 locale', [], { LANG: 'C.UTF-8', LC_ALL: 'de_DE.ISO-8859-1' }],
])('with %s every byte is ASCII', async (_, args, env) => {
  const game = openGame(['--seed', 'a', '--coach', ...args], { env });
  await game.sees('Pick a number');
  game.type('50\r84\r');
  await game.ended;
  expect(game.screen()).toContain('* You win!');
  expect(game.output()).not.toMatch(/\P{ASCII}/u);
});

test('Ctrl+L paints over what another program wrote, and keeps the entry', async () => {
  const game = openGame([]);
  game.type('42');
  await game.sees('› 42');
  const before = game.screen();
  game.scribble('\x1b[1;1Hjunk\x1b[24;60Hmore junk');
  await game.sees('junk');
  game.type('\x0c');
  await expect.poll(game.screen).toBe(before);
});

test('reporting of modified keys is off just while the game has the screen', async () => {
  const shell = await openShell();
  shell.type('"$NODE" "$CLI"\r');
  await shell.sees('Pick a number');
  shell.type('\x1a');
  await shell.sees('Stopped');
  shell.type('fg; echo "exit $?"\r');
  await expect.poll(shell.isAlternate).toBe(true);
  shell.type('\x03');
  await shell.sees('exit 130');
  const visit = ['[?1049h', '[>4;0m', '[>0u', '[<u', '[>4m', '[?1049l'];
  expect(shell.output().match(/\[(\?1049[hl]|[<>][\d;]*[mu])/g)).toEqual([...visit, ...visit]);
});

test('it plays from a working directory that has been deleted', async () => {
  const shell = await openShell({ GONE: newFolder() });
  shell.type('cd "$GONE" && rmdir "$GONE" && $NODE $CLI --seed a; echo "exit $?"\r');
  await shell.sees('Pick a number');
  shell.type('84\r');
  await shell.sees(/exit 0/);
  expect(shell.output()).toContain(`For everything else, type: node ${cli} menu`);
});

test('the Linux console gets ASCII, unless --no-ascii is given', async () => {
  const env = { TERM: 'linux', LANG: 'en_GB.UTF-8' };
  const game = openGame([], { env });
  await game.sees('Pick a number');
  expect(game.screen()).not.toMatch(/\P{ASCII}/u);
  await openGame(['--no-ascii'], { env }).sees('▄▀▀▀▄');
});

test('--no-ascii overrules the locale', async () => {
  await openGame(['--no-ascii'], { env: { LC_ALL: 'C' } }).sees('╭─');
});

test('over pipes the locale changes nothing, though --ascii does', async () => {
  useSampleData();
  const env = { LC_ALL: 'C' };
  expect((await runProgram(['stats'], '', { env })).stdout).toContain('■');
  expect((await runProgram(['stats', '--ascii'])).stdout).not.toContain('■');
});

test('the frame holds, whatever script is in the box', async () => {
  const game = openGame([]);
  await game.sees('Pick a number');
  for (const [index, text] of [
    'น้ำสวัสดี',
    'किताबें',
    'e\u0301',
    '👍🏽',
    '👨‍👩‍👧🇮🇳',
    '五十',
    'e\u0301界'.repeat(30),
  ].entries()) {
    game.type(`\x15${text}${index}`);
    await game.sees(`${index}_`);
    expect(game.rightEdges(), text).toEqual([77]);
    expect(game.screen()).toMatch(/_ *│ {2}│ *\n/);
  }
});
