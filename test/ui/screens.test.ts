import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { dataPath, useSampleData, writeData } from '../support/data.js';
import { openScreen } from '../support/screen.js';

beforeEach(() => {
  vi.stubEnv('TZ', 'UTC');
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01T12:00:00Z') });
});
afterEach(() => void vi.useRealTimers().unstubAllEnvs());

const billion = { min: '0', max: '1000000000', guesses: '100' };
const wideAndFew = { min: '999999000', max: '1000000000', guesses: '3' };
const countTo = (last) => Array.from({ length: last }, (_, index) => `${index + 1}\r`).join('');

// Each has a text that must survive, however little room there is.
const screens = [
  ['the menu', ['menu'], {}, '', 'High score: 2 points in 2 games'],
  ['the end of the menu', ['menu'], {}, 'kk\r', /› e Effects +on/],
  ['the levels', ['levels'], {}, 'j', '› 2 Easy'],
  ['the levels without hints', ['levels'], {}, 'h', /Hints +off/],
  ['a level with spare slots', ['levels', '5'], {}, '25\r', 'go higher'],
  ['a level without hints', ['levels', '3'], { hints: false, seed: 'a' }, '8\r', 'Not that one'],
  ['a level lost', ['levels', '5'], {}, '25\r38\r', 'Play again? (Y/N)'],
  ['the custom form', ['menu'], {}, '45\r50\r', 'Guesses'],
  ['the custom form refusing', ['menu'], {}, '45\r3\r', 'must be above'],
  ['a billion, coached', ['custom'], { ...billion, coach: true }, `${countTo(7)}x\r`, 'middle'],
  ['wide numbers and spare slots', ['custom'], wideAndFew, '\t1\r', 'Your guess is not'],
  ['arcade, coached', ['arcade'], {}, `\t${countTo(6)}99\r`, 'Expected points: 1.00'],
  ['arcade won', ['arcade'], {}, '25\r38\r34\r', 'Score: 5  Games: 1'],
  ['arcade won slowly', ['arcade'], {}, countTo(34), 'Continue? (Y/N)'],
  ['ending a run', ['arcade'], {}, '34\ry\x1b', 'End this run? (Y/N)'],
  ['a record summary', ['menu'], {}, '\r34\ry36\rn', 'New high score!'],
  ['a plain summary', ['menu'], {}, `\r${countTo(34)}n`, 'High score: 2 points in 2 games'],
  ['classic, coached', [], {}, '\t', 'Best guesses: 16-85, middle 50'],
  ['leaving a round', [], {}, '50\r\x1b', 'Leave this round? (Y/N)'],
  ['the daily', ['daily'], {}, '988\r', 'Please pick a higher number'],
  ['the daily done', ['menu'], {}, '5988\r1298\r', 'Won in 2/10 guesses, streak 1 day'],
  ['reverse', ['reverse'], {}, 'hl', 'Is it 62?'],
  ['reverse found', ['reverse'], {}, 'hlc', 'Play again? (Y/N)'],
  ['reverse contradicted', ['reverse'], {}, 'hlllll', 'Undo the last answer? (Y/N)'],
  ['the stats', ['menu'], {}, '7', '10 rounds played, 8 won'],
  ['how to play', ['menu'], {}, '8j', '↑ 1 more'],
];

async function frameOf(size, words, flags, keys) {
  const screen = await openScreen({ ...size, words, flags });
  // The count of hidden rows depends on the length of the data folder's path.
  return (await screen.type(keys)).replace(/(· Stats[\s\S]*↓) \d+ more/, '$1 NN more');
}

describe.each([
  { columns: 80, rows: 24 },
  { columns: 40, rows: 12 },
])('at $columns×$rows', (size) => {
  test.each(screens)('%s', async (_, words, flags, keys) => {
    useSampleData();
    expect(await frameOf(size, words, flags, keys)).toMatchSnapshot();
  });
});

describe.each([
  { columns: 40, rows: 12 },
  { columns: 44, rows: 17 },
  { columns: 61, rows: 13 },
])('with a notice at $columns×$rows', (size) => {
  test.each(screens)('%s fits', async (_, words, flags, keys, text) => {
    useSampleData();
    const screen = await openScreen({ ...size, words, flags, notices: ['trouble '.repeat(30)] });
    const frame = await screen.type(keys);
    const lines = frame.split('\n');
    expect(frame).toMatch(text);
    expect(frame).toContain('! trouble');
    expect(lines.length).toBeLessThan(size.rows);
    expect(lines.filter((line) => line.length > size.columns)).toEqual([]);
  });
});

test.each([
  ['arrows', '\x1b[B\x1b[B\x1b[B\x1b[A\r'],
  ['j and k', 'jjJk\r'],
  ['a number', '3'],
])('the menu chooses with %s', async (_, keys) => {
  const screen = await openScreen({ words: ['menu'] });
  expect(await screen.type(keys)).toContain('· Levels');
});

test('the custom form starts the game that it describes', async () => {
  const screen = await openScreen({ words: ['menu'] });
  const frame = await screen.type('4\r1,000\r\r \r');
  expect(frame).toContain('Pick a number between 1 and 1000');
  expect(frame).toMatch(/Custom, no hints.*10 left/);
});

test('a half-typed guess outlives the coach, the sound key and a question', async () => {
  const screen = await openScreen();
  await screen.type('50\r7\t\x14\x1b');
  const frame = await screen.type('N5');
  expect(frame).toContain('› 75█');
  expect(frame).toContain('♪ on');
});

test('without hints, the screen is the same on either side of the secret', async () => {
  const play = async (seed) => {
    const screen = await openScreen({ words: ['custom'], flags: { hints: false, seed } });
    return screen.type('\t50\r70');
  };
  // These seeds give 84 and 35.
  expect(await play('a')).toBe(await play('d'));
});

test('the stats page scrolls to where the files are', async () => {
  useSampleData();
  const screen = await openScreen({ words: ['menu'] });
  const frame = await screen.type('7    ');
  expect(frame.replace(/[\s│]/g, '')).toContain(dataPath('rounds.jsonl').replace(/\s/g, ''));
  expect(frame).not.toMatch(/↓ \d+ more/);
});

test('a damaged high score is named on the screen', async () => {
  writeData('scores/high_score.txt', 'lots');
  const screen = await openScreen({ words: ['arcade'] });
  expect(screen.frame()).toContain('! high_score.txt is damaged, and is kept as');
});
