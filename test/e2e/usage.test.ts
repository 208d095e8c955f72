import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { classic } from '../../source/engine/modes/classic.js';
import { draw, seedRandom } from '../../source/engine/round/random.js';
import { needs, needsUnix } from '../support/needs.js';
import { environment, findProgram, runProgram } from '../support/program.js';

test.each(['--help', '-h', 'help', 'Help'])('%s leads with examples', async (flag) => {
  const { lines, code } = await runProgram([flag]);
  expect([lines[0], code]).toEqual(['Examples', 0]);
});

test.each(['--version', '-v', '-V', 'version'])('%s', async (word) => {
  expect((await runProgram([word])).lines).toEqual([manifest.version]);
});

test.each([
  ['007', '7'],
  ['1e3', '1000'],
])('the seeds %s and %s are different texts', async (...seeds) => {
  const rounds = await Promise.all(
    seeds.map((seed) => runProgram(['--seed', seed], '1\n'.repeat(5))),
  );
  expect(rounds[0].lines.at(-1)).not.toBe(rounds[1].lines.at(-1));
});

test.each([
  ['Puzzles', 'Choose 1 to 15'],
  ['puzzle 3', 'Puzzle 3, Halving'],
  ['puzzles li', 'Random puzzle, Liar'],
  ['level 2', 'Pick a number between 1 and 10'],
  ['LEVELS very easy', 'Pick a number between 1 and 5'],
  ['--seed a menu', 'Choose p or 1 to 9'],
  ['daily 2026-12-20 --coach', 'Best guesses: '],
])('guess %s works', async (words, text) => {
  expect(await runProgram(words.split(' '), 'q\n')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(text),
  });
});

// One of each kind: an unknown flag, a word, a flag that does not go, and a value.
test.each([
  ['--dance', 'unknown flag --dance'],
  ['\x1b[2J', 'unknown command "\ufffd[2J"'],
  ['--json', '--json does not go with "guess"'],
  ['custom --guesses 101', '--guesses must be a whole number from 1 to 100'],
])('guess %j is refused', async (words, cause) => {
  expect(await runProgram(words.split(' '))).toMatchObject({
    code: 2,
    stdout: '',
    stderr: `guess: ${cause} (see --help)\n`,
  });
});

test.each(['sh', 'bash', 'zsh', 'fish'])('a suggestion runs in %s as printed', async (name) => {
  needsUnix('single quotes');
  const shell = findProgram(name);
  needs(name, shell);
  const seed = "it's $5 & more!";
  const { stderr } = await runProgram(['clasic', '--seed', seed]);
  const [secret] = draw(seedRandom(seed), classic.rules);
  const env = environment({ PATH: dirname(process.execPath), HOME: process.env.GUESS_HOME });
  const { stdout } = spawnSync(shell, ['-c', stderr.split('Try: ')[1]], {
    env,
    input: `${secret}\n`,
  });
  expect(String(stdout)).toContain('You win!');
});

test.each(['-1h', '-5a', '-5', '-x', '-'])('%s is a seed like any other', async (seed) => {
  const [secret] = draw(seedRandom(seed), classic.rules);
  const { lines } = await runProgram(['--seed', seed], `${secret}\n`);
  expect(lines).toEqual(['Pick a number between 1 and 100', 'You win!']);
});
