import { expect, test } from 'vitest';
import { reviewSafety } from '../../../source/engine/coach/safety.js';
import { commentaryOn } from '../../../source/engine/coach/twists/table.js';
import { reviewLines } from '../../../source/plain/narration.js';
import { boardOf } from '../../support/puzzles.js';

test('names the guess that let the win go, and those that were safe there', () => {
  const review = reviewSafety(boardOf(9, '14h 50l 20h 30l'), { secret: 25, wasCoached: false });
  expect(reviewLines(review, false)).toEqual([
    'Guess 1, 14: safe guess',
    'Guess 2, 50: unsafe: 22-27 were safe',
    'Guess 3, 20: too late to win',
    'Guess 4, 30: one overshoot too many',
    'The win slipped away at your 2nd guess.',
    'That guess left 35 numbers. Counting up, 12 guesses cover only 12.',
  ]);
  expect(review).toMatchObject({ isPerfect: false, keyOrdinals: [2] });
});

test.each([
  [2, 'Guess 1, 5: safe guess; this hint was the lie', [2, 1]],
  [9, 'Guess 2, 7: unsafe: only guessing 6 was safe; this hint was the lie', [2, 2]],
  [6, undefined, [2]],
])('with %i revealed, the lie is marked as %s', (secret, line, keyOrdinals) => {
  const review = reviewSafety(boardOf(12, '5h 7l'), { secret, wasCoached: false });
  expect(reviewLines(review, false).find((each) => each.includes('the lie'))).toBe(line);
  expect(review.keyOrdinals).toEqual(keyOrdinals);
});

test.each([
  [false, 'Solved: every guess kept the win sure.'],
  [true, 'Solved with help: you used the coach.'],
])('a win, coached %s', (wasCoached, verdict) => {
  expect(reviewSafety(boardOf(1, '2h 3c'), { secret: 3, wasCoached }).verdict).toBe(verdict);
});

test.each([
  ['50h 65l 40l', 'Hint 1 or 3 was the lie'],
  ['50h 50h 50l', 'Hint 3 was the lie'],
])('after %s: %s', (said, text) => {
  const board = boardOf(15, said);
  expect(commentaryOn(board).captions(board)[0].texts[0]).toBe(text);
});

test.each([
  ['', '1 to 100 still possible'],
  ['50h', '51-100 fit every hint; 1-49 if one was a lie'],
  ['50h 50h 50l', '51-100 still possible. Hint 3 was the lie'],
])('against the liar, after "%s" a person hears: %s', (said, summary) => {
  const board = boardOf(15, said);
  expect(commentaryOn(board).summary(board)).toBe(summary);
});

test.each([
  [10, '', '1 to 100 still possible, 2 overshoots left'],
  [9, '14h', '15 to 100 still possible, 1 overshoot left'],
  [9, '14l', '1 to 13 still possible, no overshoot left'],
])('in puzzle %i, after "%s" a person hears: %s', (number, said, summary) => {
  const board = boardOf(number, said);
  expect(commentaryOn(board).summary(board)).toBe(summary);
});
