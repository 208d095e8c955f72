import { expect, test } from 'vitest';
import { pauseBetween } from '../support/needs.js';
import { openGame } from '../support/pty.js';

const secretIs84 = ['--seed', 'a'];
const history = /1 +50 ▲[\s\S]*2 +25 ▲[\s\S]*3 +90 ▼[\s\S]*4 +·/;

async function openRound(options = {}) {
  const game = openGame(secretIs84, options);
  await game.sees('Pick a number');
  return game;
}

test.each([
  ['pasted', ['50\r25\r90\r']],
  ['one write each, with no pause', [...'50\r25\r90\r']],
  ['with every kind of Enter', ['50\r\n25\n90\x1bOM']],
  ['between paste markers', ['\x1b[200~50\r25\r90\r\x1b[201~']],
  ['among edits and unknown keys', ['59\x7f0\r77\x1525\r07\x1b[1;5R\x1b[D\x1b[3~\x1b[H9\r']],
  ['among refused entries', ['-5\r50\r8.4\r25\r\r90\r']],
])('guesses arrive whole and in order: %s', async (_, chunks) => {
  const game = await openRound();
  for (const chunk of chunks) game.type(chunk);
  await game.sees(history);
  expect(game.screen()).toContain('2 guesses left');
});

test("the full screen plays a round on any system's console", async () => {
  const game = await openRound({ readsOnlyText: true });
  game.type('50\r25\r90\r');
  await game.sees(history);
  game.type('84\r');
  expect(await game.ended).toBe(0);
});

test('keys typed before the first frame count', async () => {
  const game = openGame(secretIs84);
  game.type('50\r25\r90\r');
  await game.sees(history);
});

test('a pasted megabyte is one refused entry', async () => {
  const game = await openRound();
  game.type(`${'7'.repeat(2 ** 20)}\r`);
  await game.sees('That entry is too long');
  expect(game.screen()).toContain('5 guesses left');
});

test('Ctrl+C does not wait behind a flood of entries', async () => {
  const game = await openRound();
  game.type(`${'x\r'.repeat(50_000)}\x03`);
  expect(await game.ended).toBe(130);
});

test('resizing keeps the round and the half-typed guess', async () => {
  const game = await openRound();
  game.type('50\r7');
  await game.sees('› 7');
  game.resize(30, 8);
  await game.sees('More room, please');
  game.resize(40, 12);
  await game.sees(/^› 7_[\s\S]*^ 1 +50 ▲/m);
  game.resize(200, 50);
  await game.sees(/^\n{2} {30}╭.{138}╮\n/);
  game.type('5\r');
  await game.sees(/2 +75 ▲/);
  expect(game.output()).not.toContain('\x1b[3J');
});

test('the real cursor is at the caret, wherever the box goes, and hidden without one', async () => {
  const game = await openRound();
  const aroundCursor = () => game.aroundCursor().join('|');
  game.type('57\x1b[D1');
  await expect.poll(aroundCursor).toMatch(/› 51\|7 /);
  game.resize(40, 12);
  await expect.poll(aroundCursor).toMatch(/^› 51\|7/);
  expect(game.isCursorShown()).toBe(true);
  game.resize(30, 8);
  await expect.poll(game.isCursorShown).toBe(false);
});

test('two Enters in one write both count', async () => {
  const game = openGame(['menu']);
  game.type('4\r\r1000\r');
  await game.sees(/Highest number +1000 [\s\S]*› Guesses/);
});

test('a guess too many leaves the result on the screen', async () => {
  const game = openGame(['levels', '5', '--seed', 'a']);
  game.type('1\r2\r3\rn\r');
  expect(await game.ended).toBe(0);
  expect(game.screen()).toContain('You lose, the number to guess was 34');
});

test('the keypad in application mode loses no character', async () => {
  const game = await openRound();
  game.type('\x1bOt\x1bOn\x1bOr\x1bOM');
  await game.sees('Please enter a whole number');
  game.type('\x1bOm\x1bOu\x1bOM');
  await game.sees('Your guess is not between');
});

test('in Reverse a notch of the wheel is no answer, and a typed word is one', async () => {
  const game = openGame(['reverse']);
  await game.sees('Is it 50?');
  game.type(`${'\x1b[A'.repeat(3)}\x15lower\r=\r`);
  await game.sees('Your number is 25, found in 2 guesses');
});

test('over ssh, an arrow that the link cuts in two is one key', async () => {
  const game = openGame(['menu'], { env: { SSH_CONNECTION: 'slow' } });
  await game.sees('› 1 Play');
  game.type('\x1b');
  await pauseBetween(80, 200);
  game.type('[B');
  await game.sees('› 2 Classic');
});
