import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { needsUnix } from '../support/needs.js';
import { runProgram, startProgram } from '../support/program.js';
import { openGame } from '../support/pty.js';

const prompt = 'Pick a number between 1 and 100';
const higher = 'Please pick a higher number';
const secretIs84 = ['--seed', 'a'];

test('a round prints the texts and nothing else', async () => {
  const input = `50\n101\nabc\n\n${'9'.repeat(5e6)}\n90\r\n84`;
  expect(await runProgram(secretIs84, input)).toMatchObject({
    code: 0,
    stderr: '',
    lines: [
      ...[prompt, higher],
      ...[prompt, 'Your guess is not between 1 and 100, please try again'],
      ...[prompt, 'Please enter a whole number'],
      prompt,
      ...[prompt, 'That entry is too long'],
      ...[prompt, 'Please pick a lower number'],
      ...[prompt, 'You win!'],
    ],
  });
});

test('the fifth miss gets its hint and then the losing line', async () => {
  const { lines, code } = await runProgram(secretIs84, '1\n1\n1\n1\n1\n84\n');
  const misses = Array(5).fill([prompt, higher]).flat();
  expect(lines).toEqual([...misses, 'You lose, the number to guess was 84']);
  expect(code).toBe(0);
});

test('another program can play turn by turn, and need not close the pipe', async () => {
  const game = startProgram(secretIs84);
  await game.sees(prompt);
  expect(await game.ask(50)).toBe(higher);
  game.child.stdin.write('84\n');
  expect((await game.ended).code).toBe(0);
});

test('without a seed the secret varies', async () => {
  const rounds = await Promise.all(
    Array.from({ length: 8 }, () => runProgram([], '1\n'.repeat(5))),
  );
  expect(new Set(rounds.map(({ lines }) => lines.at(-1))).size).toBeGreaterThan(1);
});

test.each(['q', 'exit'])('%s quits', async (word) => {
  expect(await runProgram([], `${word}\n`)).toMatchObject({ code: 0, lines: [prompt], stderr: '' });
});

test('input that ends mid-round is one line on stderr and exit 1', async () => {
  expect(await runProgram(secretIs84, '50\n')).toMatchObject({
    code: 1,
    stderr: 'guess: the input ended before the round did\n',
  });
});

test('a closed output pipe ends it quietly', async () => {
  const game = startProgram(secretIs84);
  await game.sees(prompt);
  game.child.stdout.destroy();
  game.child.stdin.write('1\n');
  expect(await game.ended).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  ['--plain', ['--plain'], {}],
  ['TERM=dumb', [], { TERM: 'dumb' }],
  ['a screen reader', [], { INK_SCREEN_READER: 'true' }],
])('on a terminal, %s gives lines for a person, with no escape codes', async (_, args, env) => {
  const game = openGame([...secretIs84, ...args], { env });
  await game.sees(prompt);
  game.type('50\r');
  await game.sees(/higher[\s\S]*Pick/);
  game.type('75\r');
  await game.sees(/76 to 100.*\nPick/);
  game.type('84\r');
  expect(await game.ended).toBe(0);
  expect(game.output().split('\r\n')).toEqual([
    ...['Guess 1 of 5: 1 to 100 still possible', prompt, '50', higher],
    ...['Guess 2 of 5: 51 to 100 still possible', prompt, '75', higher],
    ...['Guess 3 of 5: 76 to 100 still possible', prompt, '84', 'You win!'],
    ...['Guess 1, 50: best guess', 'Guess 2, 75: best guess'],
    'Guess 3, 84: lucky hit, 1 in 25: could leave 16 numbers; the middle, 88, leaves at most 12',
    ...['Good halving, and luck was with you too.', ''],
  ]);
});

test('leaving a round tells the number to a person, and adds nothing over pipes', async () => {
  const game = openGame([...secretIs84, '--plain']);
  game.type('50\rq\r');
  await game.sees('The number was 84');
  expect((await runProgram(secretIs84, '50\nq\n')).lines).toEqual([prompt, higher, prompt]);
});

test("on a terminal the menu's prompt names the puzzles' letter", async () => {
  await openGame(['menu', '--plain'], { readsOnlyText: true }).sees('Choose p or 1 to 9');
});

test.each([
  ['arcade', 'x', 'SIGINT', 130],
  ['menu', '7', 'SIGTERM', 143],
  ['reverse', 'u', 'SIGHUP', 129],
])('endless lines for guess %s do not keep a signal out', async (command, line, signal, code) => {
  needsUnix('signals');
  const game = startProgram([command]);
  const flood = spawn('yes', [line], { stdio: ['ignore', game.child.stdin, 'ignore'] });
  onTestFinished(() => void flood.kill());
  await once(game.child.stdout, 'data');
  // Nobody reads any more, so the output's pipe fills up too.
  if (signal === 'SIGTERM') game.child.stdout.pause();
  game.child.kill(signal);
  expect(await once(game.child, 'exit')).toEqual([code, null]);
});
