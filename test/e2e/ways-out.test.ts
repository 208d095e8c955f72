import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newFolder } from '../support/folders.js';
import { faultFile } from '../support/program.js';
import { openGame, openShell } from '../support/pty.js';

/** Runs the game under a script, which unlike an interactive shell does not mend the terminal. */
async function startInShell(env = {}) {
  const shell = await openShell(env);
  const game = `sh -c 'echo "pid $$."; exec "$NODE" "$CLI" --seed a'`;
  // macOS may set PENDIN, 0x20000000, as a terminal returns to line mode. That is no setting.
  const tty = `$(stty -g | sed 's/lflag=20000*/lflag=/')`;
  shell.type(
    `seq 100; (was=${tty}; ${game}; echo "exit $?"; [ $was = ${tty} ] && echo "tty" "kept")\r`,
  );
  await shell.sees('Pick a number');
  return { ...shell, pid: Number(shell.output().match(/pid (\d+)\./)[1]) };
}

async function expectRestored(shell, code) {
  await shell.sees(`exit ${code}\ntty kept`);
  expect(shell.isAlternate()).toBe(false);
  expect(shell.isCursorShown()).toBe(true);
  expect(shell.isWrapping()).toBe(true);
  expect(shell.isMarkingPastes()).toBe(false);
  expect(shell.screen()).toContain('\n1\n2\n3\n');
}

describe('the terminal is restored', () => {
  test.each([
    ['a win', '84\r', 'You win!'],
    ['a loss', '1\r2\r3\r4\r5\r', 'You lose, the number to guess was 84'],
  ])('after %s, with the board left on the screen', async (_, keys, result) => {
    const shell = await startInShell();
    shell.type(keys);
    await expectRestored(shell, 0);
    expect(shell.screen()).toContain(result);
    expect(shell.screen()).toContain('History');
  });

  test.each([
    ['quit', 'quit\r', 0],
    ['Ctrl+D', '\x04', 0],
    ['Ctrl+C', '\x03', 130],
  ])('after %s', async (_, keys, code) => {
    const shell = await startInShell();
    shell.type(keys);
    await expectRestored(shell, code);
    expect(shell.screen()).not.toContain('History');
  });

  test.each([
    ['SIGHUP', 129],
    ['SIGINT', 130],
    ['SIGQUIT', 131],
    ['SIGTERM', 143],
  ])('after %s', async (signal, code) => {
    const shell = await startInShell();
    process.kill(shell.pid, signal);
    await expectRestored(shell, code);
  });

  test.each([
    ['outside React', "process.on('SIGURG', () => { throw new Error('boom'); });"],
    [
      'while rendering',
      `process.on('SIGURG', () => {
        String.prototype.padStart = () => { throw new Error('boom'); };
        process.emit('SIGWINCH');
      });`,
    ],
  ])('after a crash %s', async (_, fault) => {
    const shell = await startInShell({ NODE_OPTIONS: `--require ${faultFile(fault)}` });
    process.kill(shell.pid, 'SIGURG');
    await expectRestored(shell, 1);
    expect(shell.screen()).toContain('guess: Error: boom\nexit 1');
  });

  test('on Ctrl+Z, and fg brings the round back at the new size', async () => {
    const shell = await openShell();
    shell.type('"$NODE" "$CLI" --seed a\r');
    await shell.sees('Pick a number');
    shell.type('50\r8\x1a');
    await shell.sees('Stopped');
    expect([shell.isAlternate(), shell.isCursorShown(), shell.isWrapping()]).toEqual([
      false,
      true,
      true,
    ]);
    shell.resize(40, 12);
    shell.type('fg\r');
    await shell.sees(/^› 8_/m);
    shell.type('4\r');
    await shell.sees(/You win![\s\S]*ready>/);
  });
});

test('closing the window ends the game', async () => {
  const game = openGame([]);
  await game.sees('Pick a number');
  game.pty.destroy();
  expect(await game.ended).toBe(129);
});

test.each([
  ['levels 1', '4\rn\r', 'You win!'],
  ['arcade', '34\rn\r', 'Final score: 10 points in 1 game'],
  ['reverse', 'h\rc\rn\r', 'Your number is 75'],
])('guess %s leaves its result on the normal screen', async (command, keys, result) => {
  const game = openGame([...command.split(' '), '--seed', 'a']);
  game.type(keys);
  expect(await game.ended).toBe(0);
  expect(game.isAlternate()).toBe(false);
  expect(game.screen()).toContain(result);
  expect(game.screen()).not.toContain('(Y/N)');
});

test('the page left behind in a large terminal is small, and its commands line up with it', async () => {
  const game = openGame(['--seed', 'a'], { columns: 120, rows: 40 });
  await game.sees(/^ {2}╭.{114}╮/m);
  game.type('84\r');
  await game.ended;
  expect(game.isAlternate()).toBe(false);
  expect(game.screen()).toMatch(
    /^ {15}╭.{88}╮\n(.*\n){13} {15}╰─{88}╯\n {15}To learn the trick, type: /m,
  );
});

test.each([['q\r'], ['\x03']])('leaving a round by %j tells its number', async (keys) => {
  const game = openGame(['--seed', 'a']);
  await game.sees('Pick a number');
  game.type(`50\r${keys}`);
  await game.ended;
  expect(game.screen().trim()).toBe('The number was 84');
});

test.each([
  ['npm start', () => ({ npm_lifecycle_event: 'start' }), 'npm start -- menu'],
  ['its path', () => ({}), /node \S*dist.cli.js menu/],
  ['the PATH', () => ({ PATH: folderWithGuess() }), ' guess menu'],
])('a player who came by %s is invited back that way', async (_, env, command) => {
  const game = openGame(['--seed', 'a'], { env: env(), columns: 200, rows: 50 });
  game.type('84\r');
  await game.ended;
  await game.sees(command);
});

function folderWithGuess() {
  const folder = newFolder();
  writeFileSync(join(folder, 'guess'), '');
  return folder;
}

test.each([
  ['', '1\r84\r', true],
  ['', '50\r75\r88\r81\r84\r', false],
  ['puzzles 1', '1\r1\rn\r', false],
])('the last page of guess %s after %j offers the trick: %s', async (words, keys, isOffered) => {
  const game = openGame([...words.split(' ').filter(Boolean), '--seed', 'a']);
  game.type(keys);
  await game.ended;
  expect(game.screen()).toContain('For everything else, type: ');
  expect(game.screen().includes('To learn the trick, type: ')).toBe(isOffered);
});
