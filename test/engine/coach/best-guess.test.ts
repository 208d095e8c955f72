import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bestBand, qualityOf } from '../../../source/engine/coach/best-guess.js';
import { bestOdds, oddsWith } from '../../../source/engine/coach/odds.js';
import { arcadePoints } from '../../../source/engine/modes/arcade.js';
import { openingPosition } from '../../../source/engine/round/board.js';

const references = readFileSync(new URL('../../samples/odds.tsv', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => /\t\d/.test(line))
  .map((line) => line.split('\t').map((cell, index) => (index === 0 ? cell : Number(cell))));

const opening = (max, guesses, points = undefined) =>
  openingPosition({ min: 1, max, guesses, hints: true, points });
const upTo = (max) => Array.from({ length: max }, (_, index) => index + 1);

test.each(references)('%s', (_, min, max, guesses, winnable, from, to) => {
  const position = openingPosition({ min, max, guesses, hints: true });
  expect(bestOdds(position)).toEqual({ worth: winnable, numbers: max - min + 1 });
  expect(bestBand(position)).toEqual({ min: from, max: to });
});

test('best guesses are those that an exhaustive search finds quickest on average', () => {
  // The fewest guesses, summed over every secret, for each count of numbers.
  const fewest = [0];
  for (const size of upTo(300)) {
    const totals = upTo(size).map((guess) => size + fewest[guess - 1] + fewest[size - guess]);
    fewest.push(Math.min(...totals));
    expect(upTo(size).filter((guess) => qualityOf(opening(size, null), guess) === 'best')).toEqual(
      upTo(size).filter((guess) => totals[guess - 1] === fewest[size]),
    );
  }
});

test('a best guess keeps the best odds and the most points', () => {
  const positions = upTo(130).flatMap((size) => [
    ...upTo(8).map((guesses) => opening(size, guesses)),
    ...upTo(6).map((ordinal) => ({ ...opening(size, null, arcadePoints), ordinal })),
  ]);
  const losesWorth = (position) =>
    upTo(position.possible.max).some(
      (guess) =>
        qualityOf(position, guess) === 'best' &&
        oddsWith(position, guess).worth < bestOdds(position).worth,
    );
  expect(positions.filter(losesWorth)).toEqual([]);
});

test('the band holds at a billion numbers', () => {
  expect(bestBand(opening(1e9, 30))).toEqual({ min: 463_129_089, max: 536_870_912 });
});
