import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { classic } from '../../source/engine/modes/classic.js';
import { Store } from '../../source/store/store.js';
import { dataPath, loggedRounds, readData, troubleIn, writeData } from '../support/data.js';
import { needsLinux, needsUnix } from '../support/needs.js';

// The game reads what the system would read at a path, and a save lands there or is refused.

const today = '2026-12-25';
const round = {
  mode: 'classic',
  rules: classic.rules,
  secret: 50,
  guesses: [50],
  outcome: 'won',
  coached: false,
};

const topLevel = () => readdirSync(dataPath('.'), 'latin1').sort();

beforeEach(() => needsUnix('links that anyone may make'));

describe.each([
  ['a relative link', () => ''],
  ['an absolute link', () => `${process.env.GUESS_HOME}/`],
])('%s with .. after a linked folder', (_, start) => {
  /** As text the link leads to `best`, but the system takes it to `x/best`. */
  function linkToBest(name) {
    mkdirSync(dataPath('x/y'), { recursive: true });
    symlinkSync('x/y', dataPath('l'));
    symlinkSync(`${start()}l/../best`, dataPath(name));
  }

  test('is read and saved where it leads, and a file at the other place is left alone', () => {
    linkToBest('puzzles.json');
    writeData('x/best', '{"solved":{"1":"alone"}}');
    writeData('best', 'not the record');
    const store = new Store();
    expect(store.readSolved()).toEqual({ 1: 'alone' });
    store.addSolved({ 2: 'helped' });
    expect(JSON.parse(readData('x/best')).solved).toEqual({ 1: 'alone', 2: 'helped' });
    expect([readData('best'), troubleIn(store)]).toEqual(['not the record', []]);
  });

  test('has its missing file made where it leads', () => {
    linkToBest('puzzles.json');
    const store = new Store();
    expect(store.readSolved()).toEqual({});
    store.addSolved({ 2: 'helped' });
    expect(JSON.parse(readData('x/best')).solved).toEqual({ 2: 'helped' });
    expect(topLevel()).toEqual(['l', 'puzzles.json', 'x']);
  });

  test('shows the rounds of a log', () => {
    linkToBest('rounds.jsonl');
    new Store().logRound(round);
    expect(new Store().readProgress(today).stats.played).toBe(1);
    expect(topLevel()).toEqual(['l', 'rounds.jsonl', 'x']);
  });

  test('may be the folder of the high score', () => {
    linkToBest('scores');
    writeData('x/best/high_score.txt', '30\n4\n');
    const store = new Store();
    expect(store.readHighScore()).toEqual({ points: 30, games: 4 });
    store.offerHighScore({ points: 31, games: 4 });
    expect(readData('x/best/high_score.txt')).toBe('31\n4\n');
  });
});

test.each(['absent/../rounds.jsonl', 'absent/../other.jsonl', 'absent/'])(
  'a link to %s leads to a missing folder',
  (target) => {
    symlinkSync(target, dataPath('rounds.jsonl'));
    const store = new Store();
    store.readProgress(today);
    store.logRound(round);
    expect(troubleIn(store)).toEqual([
      expect.stringContaining('Cannot read rounds.jsonl (a link leads to a missing folder)'),
      expect.stringContaining('Cannot save rounds.jsonl (a link leads to a missing folder)'),
    ]);
    expect(topLevel()).toEqual(['rounds.jsonl']);
  },
);

test('a link that leads back to itself is neither read nor saved', () => {
  symlinkSync('puzzles.json', dataPath('puzzles.json'));
  const store = new Store();
  expect(store.readSolved()).toBe('unread');
  store.addSolved({ 1: 'alone' });
  expect(troubleIn(store)).toEqual([
    expect.stringContaining('Cannot read puzzles.json (a link leads back to itself)'),
    expect.stringContaining('Cannot save puzzles.json (a link leads back to itself)'),
  ]);
});

test("a save clears what a killed game left beside a link's target", () => {
  writeData('synced/solved.json', '{"solved":{"1":"alone"}}');
  writeData('synced/solved.json.tmp-1798185600a1b2c3', '{');
  symlinkSync('synced/solved.json', dataPath('puzzles.json'));
  new Store().logRound(round);
  expect(readdirSync(dataPath('synced'))).toEqual(['solved.json']);
});

describe('a name that is not UTF-8', () => {
  beforeEach(() => needsLinux('names of any bytes'));
  const inLatin1 = (name) =>
    Buffer.concat([Buffer.from(dataPath('/')), Buffer.from(name, 'latin1')]);
  const refusal = (name) =>
    expect.stringContaining(`Cannot save ${name} (a link leads to a name that is not UTF-8)`);

  test('of the data folder is read and takes rounds, and other saves are refused with no twin', () => {
    const folder = process.env.GUESS_HOME;
    const puzzles = inLatin1('café/puzzles.json');
    mkdirSync(inLatin1('café'));
    writeFileSync(puzzles, '{"solved":{"1":"alone"}}');
    symlinkSync(inLatin1('café'), dataPath('home'));
    process.env.GUESS_HOME = dataPath('home');

    const store = new Store();
    expect([store.readSolved(), store.readHighScore()]).toEqual([{ 1: 'alone' }, undefined]);
    store.logRound(round);
    store.offerHighScore({ points: 9, games: 1 });
    store.addSolved({ 2: 'alone' });
    expect(troubleIn(store)).toEqual([refusal('high_score.txt'), refusal('puzzles.json')]);
    expect(loggedRounds()).toHaveLength(1);
    expect(readFileSync(puzzles, 'utf8')).toBe('{"solved":{"1":"alone"}}');
    expect(readdirSync(folder, 'latin1').sort()).toEqual(['café', 'home']);
  });

  test('of a file that is still to be made is refused with no twin', () => {
    symlinkSync(inLatin1('café.json'), dataPath('puzzles.json'));
    const store = new Store();
    store.addSolved({ 1: 'alone' });
    expect([troubleIn(store), topLevel()]).toEqual([[refusal('puzzles.json')], ['puzzles.json']]);
  });
});
