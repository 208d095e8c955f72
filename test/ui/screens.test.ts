import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { arcade } from '../../source/engine/modes/arcade.js';
import { starting } from '../../source/engine/modes/mode.js';
import {
  answering,
  back,
  countTo,
  goTo,
  guesses,
  no,
  submit,
  switchCoach,
  yes,
} from '../support/actions.js';
import { dataPath, useSampleData, writeData } from '../support/data.js';
import { openScreen } from '../support/screen.js';

beforeEach(() => {
  vi.stubEnv('TZ', 'UTC');
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01T12:00:00Z') });
});
afterEach(() => void vi.useRealTimers().unstubAllEnvs());

const billion = { min: '0', max: '1000000000', guesses: '100' };
const wideAndFew = { min: '999999000', max: '1000000000', guesses: '3' };
const onMenu = (...actions) => ({ words: ['menu'], actions });
const inArcade = (...actions) => ({ words: ['arcade'], actions });
const inReverse = (letters) => ({ words: ['reverse'], actions: answering(letters) });

// Each has a text that must survive, however little room there is. Keys set only what the engine
// does not hold, such as a selection.
const screens = [
  ['the menu', onMenu(), 'High score: 2 points in 2 games'],
  ['the end of the menu', { ...onMenu(), keys: 'kk\r' }, /› e Effects +on/],
  ['the levels', { words: ['levels'], keys: 'j' }, '› 2 Easy'],
  ['the levels without hints', { words: ['levels'], flags: { hints: false } }, /Hints +off/],
  ['a level with spare slots', { words: ['levels', '5'], actions: guesses(25) }, 'go higher'],
  [
    'a level without hints',
    { words: ['levels', '3'], flags: { hints: false, seed: 'a' }, actions: guesses(8) },
    'Not that one',
  ],
  ['a level lost', { words: ['levels', '5'], actions: guesses(25, 38) }, 'Play again? (Y/N)'],
  ['the custom form', onMenu(goTo('custom'), ...guesses(5, 50)), 'Guesses'],
  ['the custom form refusing', onMenu(goTo('custom'), ...guesses(5, 3)), 'must be above'],
  [
    'a billion, coached',
    {
      words: ['custom'],
      flags: { ...billion, coach: true },
      actions: [...countTo(7), submit('x')],
    },
    'middle',
  ],
  [
    'wide numbers and spare slots',
    { words: ['custom'], flags: wideAndFew, actions: [switchCoach, submit(1)] },
    'Your guess is not',
  ],
  ['arcade, coached', inArcade(switchCoach, ...countTo(6), submit(99)), 'Best guess'],
  ['arcade won', inArcade(...guesses(25, 38, 34)), 'Score: 5  Games: 1'],
  ['arcade won slowly', inArcade(...countTo(34)), 'Continue? (Y/N)'],
  ['ending a run', inArcade(submit(34), yes, back), 'End this run? (Y/N)'],
  [
    'a record summary',
    onMenu(starting(arcade), submit(34), yes, submit(36), no),
    'New high score!',
  ],
  [
    'a plain summary',
    onMenu(starting(arcade), ...countTo(34), no),
    'High score: 2 points in 2 games',
  ],
  ['classic, coached', { actions: [switchCoach] }, 'Best guesses: 37-64, middle 50'],
  ['leaving a round', { actions: [submit(50), back] }, 'Leave this round? (Y/N)'],
  ['the daily', { words: ['daily'], actions: guesses(988) }, 'Please pick a higher number'],
  [
    'the daily done',
    onMenu({ type: 'open-daily' }, ...guesses(988, 1298)),
    'Won in 2/10 guesses, streak 1 day',
  ],
  ['reverse', inReverse('hl'), 'Is it 62?'],
  ['reverse found', inReverse('hlc'), 'Play again? (Y/N)'],
  ['reverse contradicted', inReverse('hlllll'), 'Undo the last answer? (Y/N)'],
  ['the stats', onMenu(goTo('stats')), '10 rounds played, 8 won'],
  ['how to play', { ...onMenu(goTo('help')), keys: 'j' }, '↑ 1 more'],
];

async function frameOf({ keys = '', ...options }) {
  const screen = await openScreen(options);
  // The count of hidden rows depends on the length of the data folder's path.
  return (await screen.type(keys)).replace(/(· Stats[\s\S]*↓) \d+ more/, '$1 NN more');
}

describe.each([
  { columns: 80, rows: 24 },
  { columns: 40, rows: 12 },
])('at $columns×$rows', (size) => {
  test.each(screens)('%s', async (_, options) => {
    useSampleData();
    expect(await frameOf({ ...size, ...options })).toMatchSnapshot();
  });
});

describe.each([
  { columns: 40, rows: 12 },
  { columns: 44, rows: 17 },
  { columns: 61, rows: 13 },
])('with a notice at $columns×$rows', (size) => {
  test.each(screens)('%s fits', async (_, options, text) => {
    useSampleData();
    const frame = await frameOf({ ...size, ...options, notices: ['trouble '.repeat(30)] });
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

test('levels --no-hints lists the chances without hints, and starts such a round', async () => {
  const screen = await openScreen({ words: ['levels'], flags: { hints: false } });
  expect(screen.frame()).toMatch(/Very Easy .* 80%/);
  expect(await screen.type('1')).toContain('Very Easy, no hints');
});

test('the custom form keeps what was typed as the focus moves, and returns to a bad field', async () => {
  const screen = await openScreen({ words: ['menu'] });
  const frame = await screen.type('4x\t20\x1b[A\x1b[A\r');
  expect(frame).toMatch(/› Lowest number +x█[\s\S]*Highest number +20[\s\S]*Lowest number must be/);
});
