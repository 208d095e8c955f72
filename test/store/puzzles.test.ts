import { expect, test } from 'vitest';
import { Store } from '../../source/store/store.js';
import { readData, writeData } from '../support/data.js';

test('two windows keep each other’s puzzles, and keys that this version does not know', () => {
  writeData('puzzles.json', '{"version":1,"note":"mine","solved":{"3":"alone","40":"alone"}}');
  const [first, second] = [new Store(), new Store()];
  first.addSolved({ 12: 'helped' });
  second.addSolved({ 3: 'helped' });
  expect(JSON.parse(readData('puzzles.json'))).toEqual({
    version: 1,
    note: 'mine',
    solved: { 3: 'alone', 12: 'helped', 40: 'alone' },
  });
  expect(first.readProgress('2027-01-01').stats.puzzlesSolved).toEqual([3, 12]);
});

test('a puzzle solved with help becomes solved alone, and stays so', () => {
  const store = new Store();
  const stands = ['helped', 'alone', 'helped'].map((how) => {
    store.addSolved({ 1: how });
    return store.readSolved()[1];
  });
  expect(stands).toEqual(['helped', 'alone', 'alone']);
});

test('a damaged file is kept aside', () => {
  writeData('puzzles.json', '{"solved":[1,2');
  new Store().addSolved({ 1: 'alone' });
  expect(new Store().readSolved()).toEqual({ 1: 'alone' });
  expect(readData('puzzles.json.damaged-1')).toBe('{"solved":[1,2');
});

test("a newer version's file is left alone", () => {
  writeData('puzzles.json', '{"version":2}');
  new Store().addSolved({ 1: 'alone' });
  expect(readData('puzzles.json')).toBe('{"version":2}');
});
