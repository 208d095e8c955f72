import { expect, test } from 'vitest';
import { runProgram } from '../support/program.js';

async function play(command, ...input) {
  const args = [...command.split(' ').filter(Boolean), '--seed', 'a'];
  const { lines, stderr, code } = await runProgram(args, input.map((line) => `${line}\n`).join(''));
  expect([stderr, code]).toEqual(['', 0]);
  return lines;
}

const pick = (max) => `Pick a number between 1 and ${max}`;
const again = 'Play again? (Y/N)';
const yesOrNo = 'Enter y for yes, or n for no';

test('a level offers more rounds until the answer is no', async () => {
  expect(await play('levels VERY-HARD', 1, 50, 'maybe', '', 'Yes', 36, 'N', 1)).toEqual([
    ...[pick(50), 'Please pick a higher number', pick(50), 'Please pick a lower number'],
    ...['You lose, the number to guess was 34', again, yesOrNo, again, yesOrNo, again],
    ...[pick(50), 'You win!', again],
  ]);
});

test.each([[['no']], [['q']], [[]]])('%j at the question ends the game', async (answers) => {
  expect(await play('levels 1', 4, ...answers)).toEqual([pick(5), 'You win!', again]);
});

test('without hints a miss has no direction', async () => {
  expect(await play('levels 2 --no-hints', 1, 10, 'q')).toEqual([
    ...[pick(10), 'Not that one', pick(10), 'Not that one', pick(10)],
  ]);
});

test('arcade keeps the totals and sums the run up', async () => {
  expect(await play('arcade', 34, 'y', 1, 36, 'y', 1, 'q')).toEqual([
    ...[pick(50), 'You win!', 'Score: 10  Games: 1', 'Continue? (Y/N)'],
    ...[pick(50), 'Please pick a higher number'],
    ...[pick(50), 'You win!', 'Score: 19  Games: 2', 'Continue? (Y/N)'],
    ...[pick(50), 'Please pick a higher number', pick(50)],
    ...['Final score: 19 points in 2 games', 'High score: none yet'],
  ]);
});

test.each([
  ['classic', [], 100],
  ['play', [], 50],
  ['menu', ['arcade'], 50],
])('guess %s, then %j, is a game up to %i', async (command, choices, max) => {
  expect((await play(command, ...choices, 'q')).at(-1)).toBe(pick(max));
});

test('a custom game has its own range', async () => {
  expect(await play('custom --min 1 --max 1,000 --guesses 1', 1001, 584)).toEqual([
    ...[pick(1000), 'Your guess is not between 1 and 1000, please try again'],
    ...[pick(1000), 'You win!', again],
  ]);
});

test('the coach speaks before each prompt, and reviews the round', async () => {
  expect(await play('--coach', 1, 84)).toEqual([
    ...['Best chance to win: 31%', 'Best guesses: 37-64, middle 50', pick(100)],
    'Please pick a higher number',
    ...['Best chance to win: 15%', 'Best guesses: 37-65, middle 51', pick(100)],
    'You win!',
    'Guess 1, 1: lopsided: could leave 99 numbers; the middle, 50, leaves at most 50',
    'Guess 2, 84: lucky hit, 1 in 99: could leave 82 numbers; the middle, 51, leaves at most 49',
    'A lucky win: halving what is left wins more often.',
  ]);
});

test('reverse takes letters and words, and undoes a contradiction', async () => {
  const help = 'Answer h (higher), l (lower) or c (correct), or u to undo';
  expect(
    await play('reverse --max 3', 'u', 'L', 'undo', 'what', 'Higher', 'l', 'y', 'correct'),
  ).toEqual([
    ...['Think of a number between 1 and 3', help, 'Is it 2?', 'Is it 2?', 'Is it 1?'],
    ...['Is it 2?', help, 'Is it 2?', 'Is it 3?'],
    'No number is higher than 2 (answer 1) and lower than 3 (answer 2)',
    ...['Undo the last answer? (Y/N)', 'Is it 3?', 'Your number is 3, found in 2 guesses', again],
  ]);
});

test('the signs answer in Reverse', async () => {
  expect(await play('reverse', '+', '-', '=')).toContain('Your number is 62, found in 3 guesses');
});

test('q at a question quits, though the game came from the menu', async () => {
  expect((await play('menu', 2, 84, 'q', 7)).at(-1)).toBe(again);
});

test('the menu leads to the games and back', async () => {
  const input = [0, 2, 84, 'n', 'levels', 'h', 'easy', 6, 'n', 4, 5, 3, 9, '', 'y', 7, 'n', 9];
  expect((await play('menu', ...input)).join('\n')).toMatchSnapshot();
});

test('a start that fits two rows is refused by their names, and only the prompt comes again', async () => {
  const prompt = 'Choose p or 1 to 9';
  expect((await play('menu', 'c', 'cl', 'q')).slice(-4)).toEqual([
    prompt,
    'That could be classic or custom',
    prompt,
    pick(100),
  ]);
});

test('the menu prints its pages, and quits at the end of the input', async () => {
  const lines = await play('menu', 7, 8);
  expect(lines).toEqual(expect.arrayContaining(['No rounds played yet', 'The trick']));
  expect(lines.at(-1)).toBe('Choose p or 1 to 9');
});

test.each(['arcade', 'levels 1', 'reverse', 'daily'])(
  '%s fails if input ends mid-round',
  async (command) => {
    const { stderr, code } = await runProgram(command.split(' '));
    expect([stderr, code]).toEqual(['guess: the input ended before the round did\n', 1]);
  },
);

test('the custom form offers its last values', async () => {
  const { lines } = await runProgram(['menu'], '4\n5\n6\n1\nn\n5\nn\n4\n\n\n\nq\n');
  expect(lines.slice(-4)).toEqual([
    'Lowest number (Enter for 5)',
    'Highest number (Enter for 6)',
    'Guesses (Enter for 1)',
    'Hints? (Y/N, Enter for no)',
  ]);
});
