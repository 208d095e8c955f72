import { expect, test } from 'vitest';
import { reviewOf } from '../../../source/engine/coach/coach-text.js';
import { arcade } from '../../../source/engine/modes/arcade.js';
import { classic } from '../../../source/engine/modes/classic.js';
import { replay } from '../../../source/engine/round/round.js';

function review(secret, guesses, { rules } = classic) {
  return reviewOf(replay(rules, secret, guesses));
}

const remarks = ({ rows }) => rows.map(({ remark }) => remark);
const seven = { rules: { ...classic.rules, guesses: 7 } };
const blind = { rules: { min: 1, max: 10, guesses: 2, hints: false } };

test('says what each guess was worth', () => {
  expect(remarks(review(84, [1, 50, 40, 60, 99]))).toEqual([
    'took 31% down to 16%',
    'best guess',
    'already ruled out',
    'best guess, off-centre',
    'best guess',
  ]);
});

test('counts the cost in points in arcade', () => {
  expect(remarks(review(1, [1], arcade))).toEqual(['2.14 down to 1.66 points']);
});

test('does not show a tiny cost as no change', () => {
  const rules = { min: 1, max: 1e9, guesses: 3, hints: true };
  expect(remarks(review(1, [1], { rules }))).toEqual(['cost less than 1%']);
});

test('a long round shows only its costliest guesses', () => {
  const { rows, tally } = review(9, [1, 2, 3, 4, 5, 6, 7, 8, 9], arcade);
  expect(rows.map(({ guess }) => guess)).toEqual([1, 2, 3]);
  expect(tally).toBe('6 of 9 were best guesses');
});

test.each([
  [84, [50, 75, 88, 81, 85], classic, 'Perfect play: only luck was against you.'],
  [84, [50, 75, 88, 81, 84], classic, 'Perfect play, and luck was with you too.'],
  [84, [50, 75, 88, 81, 84], seven, 'Perfect play: that win was all skill.'],
  [84, [16, 30, 50, 60, 70], classic, 'Bad luck, though the middle is the safer habit.'],
  [84, [84], classic, 'Sound guesses and some luck: the middle is the safer habit.'],
  [84, [1, 84], classic, 'A lucky win: halving what is left wins more often.'],
  [84, [1, 2, 3, 4, 5], classic, 'Not just bad luck: try the middle of what is left.'],
  [4, [1, 2], blind, 'No guess wasted: that was just bad luck.'],
  [4, [1, 1], blind, 'Not just bad luck: try a fresh number each time.'],
  [25, [25], arcade, 'Perfect play, and luck was with you too.'],
  [1, [1], arcade, 'A lucky round: halving scores more in the long run.'],
  [1, [25, 12, 6, 3, 1], arcade, 'Perfect play: only luck could have scored more.'],
])('the verdict on %i after %j', (secret, guesses, mode, verdict) => {
  expect(review(secret, guesses, mode).verdict).toBe(verdict);
});
