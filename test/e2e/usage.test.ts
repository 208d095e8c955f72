import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { classic } from '../../source/engine/modes/classic.js';
import { draw, seedRandom } from '../../source/engine/round/random.js';
import { needsUnix } from '../support/needs.js';
import { runProgram } from '../support/program.js';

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

const quotes = 'a seed with spaces needs quotes, as in --seed';

test.each([
  ['dance', 'unknown command "dance"'],
  ['\x1b[2J', 'unknown command "\ufffd[2J"'],
  ['--max 1000', '--max does not go with "guess": try "guess custom --max 1000"'],
  ['stat', 'unknown command "stat": try "guess stats"'],
  ['puzles 3', 'unknown command "puzles": try "guess puzzles 3"'],
  ['easy', 'unknown command "easy": try "guess levels easy"'],
  ['very hard', 'unknown command "very": try "guess levels very hard"'],
  ['liar', 'unknown command "liar": try "guess puzzles liar"'],
  ['levels very', '"very" could be very easy or very hard'],
  ['50', 'unknown command "50"'],
  ['custom 1 1000', 'unexpected "1": try "guess custom --min 1 --max 1000"'],
  ['custom 1 to 9 4', 'unexpected "1": try "guess custom --min 1 --max 9 --guesses 4"'],
  ['custom 1000', 'unexpected "1000": try "guess custom --max 1000"'],
  ['reverse 1-1000', 'unexpected "1-1000": try "guess reverse --min 1 --max 1000"'],
  ['reverse 1 9 4', 'unexpected "1"'],
  ['--seed hello world', `unknown command "world": ${quotes} "hello world"`],
  ['arcade --seed=a b c --plain', `unexpected "b": ${quotes} "a b c"`],
  ['levels easy --seed class 7', `unexpected "7": ${quotes} "class 7"`],
  ['--seed a mneu', 'unknown command "mneu": try "guess menu --seed a"'],
  ['custom --max 1 000', 'unexpected "000"'],
  ['custom 100 1', 'unexpected "100"'],
  ['custom 1 2 3 4', 'unexpected "1"'],
  [
    'custom 50 --min 7 --no-hints',
    'unexpected "50": try "guess custom --max 50 --min 7 --no-hints"',
  ],
  ['--max lots', '--max does not go with "guess"'],
  ['--max 9 --coach', '--max does not go with "guess": try "guess custom --max 9 --coach"'],
  ['puzles 99', 'unknown command "puzles"'],
  ['stat --coach', 'unknown command "stat"'],
  ...[...'‑–—−'].map((dash) => [
    `${dash}seed lesson`,
    `unknown command "${dash}seed": try "guess --seed lesson"`,
  ]),
  ['custom ––max 9', 'unexpected "––max": try "guess custom --max 9"'],
  ['custom --no‑hints', 'unknown flag --no‑hints: try "guess custom --no-hints"'],
  ['–h', 'unknown command "–h": try "guess -h"'],
  ['–loud', 'unknown command "–loud"'],
  ['--loud', 'unknown flag --loud'],
  ['-x', 'unknown flag -x'],
  ['-1h', 'unknown flag -1h'],
  ['-1.2.3', 'unknown flag -1.2.3'],
  ['levels -1', 'unknown flag -1'],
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

test("a suggestion keeps a seed's own dashes", async () => {
  expect((await runProgram(['–seed', 'a–b'])).stderr).toMatch(/try "guess --seed .a–b."/);
});

test('a suggestion quotes what a shell would split', async () => {
  needsUnix('single quotes');
  const { stderr } = await runProgram(['mneu', '--seed', 'class 7']);
  expect(stderr).toContain(`try "guess menu --seed 'class 7'"`);
});
