import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { classic } from '../../source/engine/modes/classic.js';
import { draw, seedRandom } from '../../source/engine/round/random.js';
import { runProgram } from '../support/program.js';

test.each(['--help', '-h', 'help'])('%s leads with examples', async (flag) => {
  const { lines, code } = await runProgram([flag]);
  expect([lines[0], code]).toEqual(['Examples', 0]);
});

test('--version', async () => {
  expect((await runProgram(['--version'])).lines).toEqual([manifest.version]);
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
  ['dance', 'unknown command "dance"'],
  ['\x1b[2J', 'unknown command "\ufffd[2J"'],
  ['--max 1000', '--max does not go with "guess": try "guess custom --max 1000"'],
  ['--loud', 'unknown flag --loud'],
  ['-x', 'unknown flag -x'],
  ['-1h', 'unknown flag -1h'],
  ['--seed --plain', '--seed needs a value'],
  ['--no-seed', 'unknown flag --no-seed'],
  ['--plain=maybe', '--plain takes no value'],
  ['--seed', '--seed needs a value'],
  ['--seed a --seed=b', '--seed can be given only once'],
])('guess %j is refused', async (words, cause) => {
  expect(await runProgram(words.split(' '))).toMatchObject({
    code: 2,
    stdout: '',
    stderr: `guess: ${cause} (see guess --help)\n`,
  });
});

test.each(['-1h', '-5a', '-5', '-x', '-'])('%s is a seed like any other', async (seed) => {
  const [secret] = draw(seedRandom(seed), classic.rules);
  const { lines } = await runProgram(['--seed', seed], `${secret}\n`);
  expect(lines).toEqual(['Pick a number between 1 and 100', 'You win!']);
});
