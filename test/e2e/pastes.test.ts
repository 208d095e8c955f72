import { describe, expect, onTestFinished, test } from 'vitest';
import { recordFiles } from '../support/data.js';
import { pauseBetween } from '../support/needs.js';
import { openGame, openShell } from '../support/pty.js';

const commands = (count) => 'echo ran-$?\r'.repeat(count);
const marked = (text) => `\x1b[200~${text}\x1b[201~`;

/** A slow link: a kilobyte every 20 ms, which is well within the game's patience. */
async function trickle(shell, text, afterFirst = () => {}) {
  for (const [index, piece] of text.match(/.{1,1024}/gs).entries()) {
    shell.type(piece);
    await pauseBetween(20, 60);
    if (index === 1) afterFirst();
  }
}

async function startInShell(words, firstText) {
  const shell = await openShell();
  shell.type(`sh -c 'echo "pid $$."; exec "$NODE" "$CLI" ${words}'; echo "exit $?"\r`);
  await shell.sees(firstText);
  return shell;
}

/** Whatever reached the shell has run by the time that a later command does. */
async function expectNothingRun(shell) {
  await shell.sees(/exit \d/);
  shell.type('echo last-$?\r');
  await shell.sees(/last-\d/);
  expect(shell.output()).not.toMatch(/ran-\d|not found/);
}

describe('no part of a paste reaches the shell', () => {
  const losing = `1\r2\r3\r4\r5\r${commands(1000)}echo ran-$?; `;

  test.each([
    ['across the end of a round', '--seed a', marked(losing)],
    ['from a terminal that marks no pastes', '--seed a', losing],
    ['in plain mode', '--seed a --plain', losing],
  ])('%s', async (_, words, text) => {
    const shell = await startInShell(words, 'Pick a number');
    await trickle(shell, text);
    await expectNothingRun(shell);
    expect(shell.output()).toContain('You lose');
  });

  test('when a signal ends the game in the middle of it', async () => {
    const shell = await startInShell('', 'Pick a number');
    const pid = Number(shell.output().match(/pid (\d+)\./)[1]);
    await trickle(shell, marked(commands(1000)), () => process.kill(pid));
    await expectNothingRun(shell);
  });
});

test.each([
  [`q${commands(1000)}`, 'ran-$?'],
  ['Let me know', 'me know'],
  ['512\r256\r', '512'],
])('a paste on the menu only types its first line', async (text, typed) => {
  const game = openGame(['menu']);
  await game.sees('How to play');
  game.paste(text);
  await game.sees(`${typed}_`);
  game.type('\x158\r');
  await game.sees('· How to play');
  expect(recordFiles()).toEqual([]);
});

test('ten thousand pasted lines take one frame, and the guess among them plays', async () => {
  const game = openGame(['--seed', 'a']);
  await game.sees('Pick a number');
  const before = game.output().length;
  game.paste(`50\n${'Some words of prose.\n'.repeat(10_000)}7`);
  await game.sees(/› 7_[\s\S]*Please pick a higher number/);
  expect(game.screen()).toContain('4 guesses left');
  expect(game.output().slice(before).split('\x1b[?2026h')).toHaveLength(2);
});

test('a paste with no end mark is played, and keys work again', async () => {
  const game = openGame(['--seed', 'a']);
  await game.sees('Pick a number');
  game.type('\x1b[200~50\r');
  await game.sees('4 guesses left');
  game.type('84\r');
  expect(await game.ended).toBe(0);
});

test.each([[[]], [['--plain']]])(
  'a paste that never ends does not outlast a signal',
  async (args) => {
    const game = openGame(args);
    await game.sees('Pick a number');
    const flood = setInterval(() => game.type('no number here\r'), 5);
    onTestFinished(() => clearInterval(flood));
    await game.sees('Please enter a whole number');
    game.pty.kill('SIGTERM');
    expect(await game.ended).toBe(143);
  },
);
