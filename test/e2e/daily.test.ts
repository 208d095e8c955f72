import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dailyRoundOn } from '../../source/engine/modes/daily.js';
import { loggedRounds, recordFiles, writeData } from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { runProgram, startProgram } from '../support/program.js';
import { openGame } from '../support/pty.js';

// On 2027-01-01 the secret is 1298, from 507 to 1470.
const newYear = '2027-01-01T12:00:00Z';

function clockAt(time, TZ = 'UTC') {
  const CLOCK_FILE = join(newFolder(), 'clock');
  const set = (next) => writeFileSync(CLOCK_FILE, next);
  set(time);
  return { set, env: { CLOCK_FILE, TZ } };
}

test.each([
  ['Pacific/Auckland', '2027-01-01'],
  ['America/Los_Angeles', '2026-12-31'],
])('in %s the puzzle is that of %s', async (zone, date) => {
  const { lines } = await runProgram(['daily'], 'q\n', clockAt('2026-12-31T20:00:00Z', zone));
  expect(lines[0]).toContain(`Daily ${date}`);
});

test('a day resumes where it was left, and is recorded once', async () => {
  const clock = clockAt(newYear);
  await runProgram(['daily'], '988\nq\n', clock);
  const resumed = await runProgram(['daily'], '1298\n', clock);
  const share = [
    'Guess the Number, daily 2027-01-01',
    'Won in 2/10 guesses, streak 1 day',
    '● ★',
    '(● best, ★ found)',
  ];
  expect(resumed.lines).toEqual([
    'Daily 2027-01-01: 10 guesses',
    '988: Please pick a higher number',
    'Pick a number between 507 and 1470',
    'You win!',
    ...share,
  ]);

  const again = await runProgram(['daily'], '1298\n', clock);
  expect([again.lines.slice(-4), again.code]).toEqual([share, 0]);
  expect(loggedRounds()).toMatchObject([
    { mode: 'daily', date: '2027-01-01', guesses: [988, 1298] },
  ]);
});

test('a round that runs past midnight belongs to the day it began', async () => {
  const clock = clockAt('2027-01-01T23:59:00Z');
  const game = startProgram(['daily'], clock);
  await game.sees('Pick a number');
  clock.set('2027-01-02T00:01:00Z');
  game.child.stdin.end('1298\n');
  expect((await game.ended).lines).toContain('Guess the Number, daily 2027-01-01');
  expect((await runProgram(['menu'], '', clock)).stdout).toContain('not played, streak 1');
});

test('with daily.json lost, the streak goes on and a finished day stays finished', async () => {
  const clock = clockAt(newYear);
  await runProgram(['daily'], '1298\n', clock);
  writeData('daily.json', '');
  expect((await runProgram(['menu'], '', clock)).stdout).toContain('done today, streak 1');
  clock.set('2027-01-02T12:00:00Z');
  const { stdout } = await runProgram(['daily'], `${dailyRoundOn('2027-01-02').secret}\n`, clock);
  expect(stdout).toContain('streak 2 days');
});

test('a second window gets no second try', async () => {
  const clock = clockAt(newYear);
  const late = startProgram(['daily'], clock);
  await late.sees('Pick a number');
  await runProgram(['daily'], '507\n'.repeat(10), clock);
  late.child.stdin.end('1298\n');
  const { stdout, stderr } = await late.ended;
  expect(stdout).toContain('Lost after all 10 guesses');
  expect(stdout).not.toContain('You win!');
  expect(stderr).toContain('This day already had other guesses');
  expect(loggedRounds()).toMatchObject([{ outcome: 'lost' }]);
});

test('a half-played day whose file is mended meanwhile stands, and no window is blamed', async () => {
  const clock = clockAt(newYear);
  writeData('daily.json', '{"days":{"2027-01-01":[988]}');
  const game = startProgram(['daily'], clock);
  await game.sees('Pick a number');
  writeData('daily.json', '{"days":{"2027-01-01":[988]}}');
  game.child.stdin.end('700\nq\n');
  const { stdout, stderr } = await game.ended;
  expect(stdout).toContain('988: Please pick a higher number');
  expect(stderr).toMatch(/damaged.*\nguess: This day already had other guesses, and they stand\n$/);
});

test('from the menu it has no coach and no warning, and leaves its lines to share', async () => {
  const game = openGame(['menu', '--coach'], clockAt(newYear));
  game.type('5\r\t988\r');
  await game.sees('higher number');
  expect(game.screen()).not.toMatch(/coach|Best/);
  game.type('\x1b');
  await game.sees('in progress, streak 0');
  game.type('5\r1298\r\x1b');
  await game.sees('done today, streak 1');
  game.type('\x03');
  await game.ended;
  expect(game.isAlternate()).toBe(false);
  expect(game.screen()).toMatch(/\nGuess the Number, daily 2027-01-01\nWon in 2\/10/);
});

test('a finished day waits with its lines to share, and c asks the terminal to copy them', async () => {
  const clock = clockAt(newYear);
  const { lines } = await runProgram(['daily'], '1298\n', clock);
  const game = openGame(['daily'], clock);
  await game.sees(/You win![\s\S]*Won in 1\/10 guesses/);
  game.type('copy\r');
  await game.sees('Asked the terminal to copy');
  expect(game.output()).toContain(
    `\x1b]52;c;${Buffer.from(lines.slice(-4).join('\n')).toString('base64')}\x07`,
  );
  game.type('q\r');
  expect(await game.ended).toBe(0);
  expect(game.screen()).toMatch(/You win![\s\S]*\nGuess the Number, daily 2027-01-01/);
});

test('a past day is practice, and records nothing', async () => {
  const clock = clockAt('2027-01-05T12:00:00Z');
  const { lines, code } = await runProgram(['daily', '2027-01-01'], '1298\n', clock);
  expect([lines, code]).toEqual([
    [
      'Daily 2027-01-01: 10 guesses',
      'A past day is practice: nothing is recorded.',
      'Pick a number between 507 and 1470',
      'You win!',
    ],
    0,
  ]);
  expect(recordFiles()).toEqual([]);
});

test('on the full screen, practice waits at its result until Enter', async () => {
  const game = openGame(['daily', '2026-12-25']);
  game.type(`${dailyRoundOn('2026-12-25').secret}\rc\r`);
  await game.sees(/You win!.*Press Enter to finish.*Enter q to quit, or menu/s);
  expect(game.isAlternate()).toBe(true);
  game.type('\r');
  expect(await game.ended).toBe(0);
  expect(game.screen()).toContain('You win!');
});

test("today's date is the real daily", async () => {
  await runProgram(['daily', '2027-01-01'], '1298\n', clockAt(newYear));
  expect(loggedRounds()).toMatchObject([{ mode: 'daily', date: '2027-01-01' }]);
});

test.each([
  ['2026-02-30', '"2026-02-30" is not a date'],
  ['yesterday', '"yesterday" is not a date'],
])('guess daily %s is a usage error that shows the form', async (word, cause) => {
  expect(await runProgram(['daily', word], '', clockAt(newYear))).toMatchObject({
    code: 2,
    stderr: `guess: ${cause}: use YYYY-MM-DD, as in 2026-12-31 (see --help)\n`,
  });
});

test.each([
  ['2027-01-02', '2027-01-02 is still to come'],
  ['2027-01-01 --coach', '--coach does not go with "guess daily"'],
])('guess daily %s says only what is wrong', async (words, cause) => {
  expect(await runProgram(['daily', ...words.split(' ')], '', clockAt(newYear))).toMatchObject({
    code: 2,
    stderr: `guess: ${cause} (see --help)\n`,
  });
});
