import { expect, test } from 'vitest';
import { arcadePoints } from '../../../source/engine/modes/arcade.js';
import { readCustomRules } from '../../../source/engine/modes/custom.js';
import { levelGames, levelsMode } from '../../../source/engine/modes/levels.js';
import { beats, pointsFor } from '../../../source/engine/round/scoring.js';

test('the five levels', () => {
  const rows = levelGames(true).map(({ saves, title, rules: { min, max, guesses } }) =>
    [saves.label.level, title, min, max, guesses].join(' '),
  );
  expect(rows).toEqual([
    '1 Very Easy 1 5 4',
    '2 Easy 1 10 4',
    '3 Middle 1 15 3',
    '4 Hard 1 30 3',
    '5 Very Hard 1 50 2',
  ]);
});

test.each([
  ['3', 3],
  ['very-hard', 5],
  ['VERY-Easy', 1],
  ['very hard', 5],
  ['0', undefined],
  ['6', undefined],
  ['very', undefined],
  ['mid', 3],
  ['', undefined],
])('the level named %j is %s', (text, level) => {
  expect(levelsMode.command.open({ word: text, hints: true }).game?.saves.label.level).toBe(level);
});

test('arcade points fall with each guess', () => {
  const points = [1, 2, 3, 4, 5, 6, 500].map((ordinal) => pointsFor(arcadePoints, ordinal));
  expect(points).toEqual([10, 9, 5, 3, 1, 1, 1]);
});

test.each([
  [18, 6, 25, 9, true],
  [20, 8, 10, 10, false],
  [30, 6, 30, 4, true],
  [40, 8, 40, 10, false],
  [40, 8, 40, 8, false],
])('a record of %i in %i against %i in %i', (oldPoints, oldGames, points, games, isReplaced) => {
  expect(beats({ points, games }, { points: oldPoints, games: oldGames })).toBe(isReplaced);
});

test.each([
  [{}, { min: 1, max: 100, guesses: 7 }],
  [{ max: '127' }, { min: 1, max: 127, guesses: 7 }],
  [{ max: '128' }, { min: 1, max: 128, guesses: 8 }],
  [
    { min: '0', max: '1', guesses: ' ' },
    { min: 0, max: 1, guesses: 2 },
  ],
  [
    { min: '0', max: '1,000,000,000' },
    { min: 0, max: 1e9, guesses: 30 },
  ],
  [{ guesses: '100' }, { min: 1, max: 100, guesses: 100 }],
])('custom %j', (texts, rules) => {
  expect(readCustomRules(texts, true)).toEqual({ ...rules, hints: true });
});

test.each([
  [{ min: '-1' }, 'min', 'must be a whole number from 0 to 999999999'],
  [{ min: '1.5' }, 'min', 'must be a whole number from 0 to 999999999'],
  [{ min: '100' }, 'max', '(100) must be above the lowest number (100)'],
  [{ max: '1000000001' }, 'max', 'must be a whole number from 2 to 1000000000'],
  [{ min: '0', max: '1e3' }, 'max', 'must be a whole number from 1 to 1000000000'],
  [{ min: '500', max: 'abc' }, 'max', 'must be a whole number from 501 to 1000000000'],
  [{ guesses: '0' }, 'guesses', 'must be a whole number from 1 to 100'],
  [{ guesses: '101' }, 'guesses', 'must be a whole number from 1 to 100'],
])('custom %j is refused', (texts, field, cause) => {
  expect(readCustomRules(texts, true)).toEqual({ field, cause });
});
