import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runProgram, startProgram } from '../support/program.js';
import { openGame } from '../support/pty.js';

const limit = 'guess: a round takes at most 10,000 guesses';
const seeded = ['arcade', '--seed', 'a'];
const readStats = async () => JSON.parse((await runProgram(['stats', '--json'])).stdout);

test('the 10,000th guess can win', async () => {
  const { lines, code } = await runProgram(seeded, `${'1\n'.repeat(9999)}34\nn\n`);
  expect([code, lines.at(-2)]).toEqual([0, 'Final score: 1 point in 1 game']);
});

test('one more ends the program, though it is right', async () => {
  const ended = await runProgram(seeded, `${'1\n'.repeat(10_000)}34\n`);
  expect(ended).toMatchObject({ code: 1, stderr: `${limit}\n` });
  expect(ended.stdout).not.toContain('You win');
});

test('the full screen has the same limit', async () => {
  const game = openGame(seeded);
  await game.sees('Pick a number');
  game.paste('1\n'.repeat(10_001));
  expect(await game.ended).toBe(1);
  expect(game.screen()).toContain(limit);
});

test('a stuck program keeps its high score', async () => {
  const game = startProgram(['arcade']);
  await game.sees('Pick a number');
  for (let guess = 1; (await game.ask(guess)) !== 'You win!'; guess++);
  // A lucky 50 wins another round, so each guess comes with an answer to the question.
  game.child.stdin.write('y\n50\n'.repeat(11_000));
  expect(await game.ended).toMatchObject({ code: 1, stderr: `${limit}\n` });
  expect((await readStats()).highScore.games).toBeGreaterThan(0);
});

test('a longer round that is already in the log still counts', async () => {
  const round = {
    version: 1,
    time: '2026-12-20T10:00:00.000Z',
    mode: 'arcade',
    rules: { min: 1, max: 50, guesses: null, hints: true },
    secret: 34,
    guesses: [...Array(29_999).fill(50), 34],
    outcome: 'won',
    coached: false,
  };
  appendFileSync(join(process.env.GUESS_HOME, 'rounds.jsonl'), `${JSON.stringify(round)}\n`);
  expect((await readStats()).guessesNeeded).toEqual([{ guesses: 30_000, wins: 1 }]);
});
