import { setTimeout as keyPause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { pauseBetween } from '../support/needs.js';
import { openGame } from '../support/pty.js';

/** A key at a time, each once the last has reached the box, and then Enter. */
async function enter(game, word) {
  for (const [index, character] of [...word].entries()) {
    game.type(character);
    await game.sees(`${word.slice(0, index + 1)}_`);
  }
  game.type('\r');
}

/** As a terminal sends a held key: once, a pause, and then thirty a second. */
async function hold(game, key) {
  game.type(key);
  await keyPause(400);
  for (let repeat = 0; repeat < 30; repeat++) {
    game.type(key);
    await pauseBetween(33, 90);
  }
}

async function open(words, keys, text) {
  const game = openGame([...words.split(' '), '--seed', 'a']);
  await game.sees('GUESS');
  game.type(keys);
  await game.sees(text);
  return game;
}

test('no after a lost puzzle leads to the menu, and no further', async () => {
  const game = await open('menu', 'p\r1\r1\r1\r', 'Play again?');
  game.type('no');
  await game.sees('no_');
  await hold(game, '\r');
  game.type('jj');
  await game.sees('› 2 Classic');
});

test('quit at the menu leaves nothing for the shell', async () => {
  const game = await open('menu', '', 'How to play');
  await enter(game, 'quit');
  expect(await game.ended).toBe(0);
});

test('a second Enter, pressed and not held, counts', async () => {
  const game = await open('levels 5', '34\r', 'Play again?');
  await keyPause(350);
  game.type('\r');
  await game.sees('2 guesses left');
});

test('yes opens a clean round', async () => {
  const game = await open('levels 5', '34\r', 'Play again?');
  await enter(game, 'yes');
  game.type('7');
  await game.sees('› 7_');
  expect(game.screen()).not.toContain('Please');
});

test('undo goes back, and leaves nothing to refuse', async () => {
  const game = await open('puzzles 9', '50\r', "can't win");
  await enter(game, 'undo');
  game.type('7');
  await game.sees(/› 7_[\s\S]*Taken back/);
});

test('a held Backspace empties the box, and keeps the slip', async () => {
  const game = await open('puzzles 9', '50\r123', '› 123_');
  await hold(game, '\x7f');
  game.type('x');
  await game.sees(/› x_[\s\S]*can't win/);
});

test('too high is no answer in Reverse', async () => {
  const game = await open('reverse', '', 'Is it 50?');
  await enter(game, 'too high');
  await game.sees(/Is it 50\? _[\s\S]*! Answer h/);
});

test('the Enter that ends a round can be held, and the result stays', async () => {
  const game = await open('levels 5', '34', '› 34_');
  await hold(game, '\r');
  game.type('x');
  await game.sees(/You win![\s\S]*\(Y\/N\) x_/);
});

test.each([[[]], [['--plain']], [['menu', '--plain']]])(
  'on a terminal exit quits guess %j',
  async (args) => {
    const game = openGame(args);
    await game.sees(/Pick a number|Choose/);
    game.type('exit\r');
    expect(await game.ended).toBe(0);
  },
);
