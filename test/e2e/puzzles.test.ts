import { expect, test } from 'vitest';
import { loggedRounds, readData, recordFiles, useSampleData, writeData } from '../support/data.js';
import { runProgram, startProgram } from '../support/program.js';
import { openGame } from '../support/pty.js';

const solved = () => JSON.parse(readData('puzzles.json')).solved;

/** Wins puzzle 1, whichever way the opponent goes, and leaves the question open. */
async function winFirst(...flags) {
  const game = startProgram(['puzzles', '1', ...flags]);
  await game.sees('Pick a number');
  await game.ask((await game.ask(2)).includes('higher') ? 3 : 1);
  await game.sees('Continue? (Y/N)');
  return game;
}

test('a puzzle uses the classic lines between its opening and its review', async () => {
  const input = ['0', 'x', '14', '50', '49', 'y', 'q'].join('\n');
  const { lines, code } = await runProgram(['puzzles', '9', '--seed', 'a'], input);
  expect(lines).toMatchSnapshot();
  expect(code).toBe(0);
});

test('the coach gives one line before each prompt', async () => {
  const { lines } = await runProgram(['puzzles', '9', '--coach'], '14\n50\nq\n');
  expect(lines.filter((line) => line.startsWith('Safe'))).toEqual(
    ['9-14', '22-27', 'none'].map((runs) => `Safe guesses: ${runs}`),
  );
});

test('over pipes u takes a slip back, in play or when lost, and only the prompt follows', async () => {
  const { lines } = await runProgram(['puzzles', '9'], 'u\n50\nUndo\n50\n49\nu\nq\n');
  const prompt = 'Pick a number between 1 and 100';
  expect(lines.slice(3, 9)).toEqual([
    prompt,
    'Nothing to take back: no slip so far',
    prompt,
    'Please pick a lower number',
    prompt,
    prompt,
  ]);
  expect(lines.slice(-2)).toEqual(['Play again? (Y/N)', prompt]);
});

test('plain mode on a terminal gives the reason for a slip, and the way back', async () => {
  const game = openGame(['puzzles', '9', '--plain', '--coach'], { columns: 120 });
  await game.sees('Safe guesses: 9-14');
  game.type('50\r');
  await game.sees(/can't win now\. 49 numbers are left.*\nEnter u to go back.*\nGuess 2 of 14/);
  game.type('u\r');
  await game.sees(/Taken back.*\nGuess 1 of 14/);
  expect(game.screen()).not.toContain('Safe guesses: none');
});

test('a win is saved, as helped until it is won alone, and leads to the next puzzle', async () => {
  await winFirst('--coach');
  expect(solved()).toEqual({ 1: 'helped' });
  const game = await winFirst();
  expect(await game.ask('y')).toBe('Puzzle 2, Halving: 1 to 7 in 3 guesses');
  await winFirst('--coach');
  expect(solved()).toEqual({ 1: 'alone' });

  const stats = JSON.parse((await runProgram(['stats', '--json'])).stdout);
  expect(stats).toMatchObject({ played: 0, won: 0, puzzlesSolved: [1] });
  expect(loggedRounds()).toEqual([]);
});

test('a seeded win and a loss record nothing', async () => {
  await winFirst('--seed', 'a');
  expect((await runProgram(['puzzles', '1'], '1\n2\n')).stdout).toContain('You lose');
  expect(recordFiles()).toEqual([]);
});

test('the menu leads to the list, which marks what is solved and offers the first that is not', async () => {
  useSampleData();
  const { lines } = await runProgram(['menu'], 'p\n16\nm\nPuzzles\n\nq\n');
  expect(lines).toContain('p. Puzzles      3 of 15 solved');
  expect(lines).toContain(' 2. Halving    1-7     3 guesses solved');
  expect(lines).toContain(' 9. Overshoot  1-100  14 guesses solved with help');
  expect(lines).toContain('Puzzle 3, Halving: 1 to 15 in 4 guesses');
});

test.each(['o', 'Overshoot'])('%s on the plain list draws a puzzle of that set', async (word) => {
  const { stdout } = await runProgram(['puzzles'], `${word}\nq\n`);
  expect(stdout).toMatch(/ o\. Random +a fresh Overshoot puzzle[\s\S]*^Random puzzle, Overshoot:/m);
});

// The puzzles and answers that these seeds give are a promise to players.
test.each(['a', 'b', 'class 7'])(
  'the seed %s always gives the same random puzzle',
  async (seed) => {
    const { lines } = await runProgram(['puzzles', 'random', '--seed', seed], '5\n'.repeat(15));
    expect(lines.filter((line) => /^(Random|You lose)/.test(line))).toMatchSnapshot();
  },
);

test.each(['0', '16', 'lair'])('puzzle %s is a usage error', async (word) => {
  const { stderr, code } = await runProgram(['puzzles', word]);
  expect([code, stderr]).toEqual([
    2,
    `guess: unknown puzzle "${word}": use 1 to 15, halving, overshoot, liar or random (see --help)\n`,
  ]);
});

test('a trailing comma in puzzles.json costs no solved puzzle', async () => {
  writeData('puzzles.json', '{"version":1,"solved":{"1":"alone","2":"alone","3":"helped",}}');
  expect((await runProgram(['menu'])).stdout).toContain('3 of 15 solved');
});

test('the stats tell puzzles solved alone from those solved with help', async () => {
  useSampleData();
  const stats = JSON.parse((await runProgram(['stats', '--json'])).stdout);
  expect(stats).toMatchObject({ puzzlesSolved: [1, 2, 9], puzzlesSolvedAlone: [1, 2] });
  expect((await runProgram(['stats'])).stdout).toContain(
    'Solved alone: 1, 2\nSolved with help: 9\n',
  );
});
