import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeTurns } from '../../../source/engine/coach/judge.js';
import { reasonFor, safetyReasonFor } from '../../../source/engine/coach/reasons.js';
import { reviewOf } from '../../../source/engine/coach/review.js';
import { arcade } from '../../../source/engine/modes/arcade.js';
import { classic } from '../../../source/engine/modes/classic.js';
import { boardAfter } from '../../../source/engine/round/board.js';
import { replay } from '../../../source/engine/round/round.js';
import { boardOf } from '../../support/puzzles.js';

const rulesByName = {
  Classic: classic.rules,
  Arcade: arcade.rules,
  'a sure round': { ...classic.rules, guesses: 7 },
  'a round without hints': { ...classic.rules, max: 12, hints: false },
};

test.each([
  [
    'Classic',
    [50],
    'Best: it split the 100 numbers as evenly as can be, so no hint could leave more than 50.',
  ],
  [
    'Classic',
    [37],
    'Best: its quick side of 36 numbers makes up for its slow side of 63, so it wins as often as the middle, and as soon on average.',
  ],
  [
    'Arcade',
    [20],
    'Best: its quick side of 19 numbers makes up for its slow side of 30, so it scores as well as the middle, on average.',
  ],
  [
    'Classic',
    [35],
    'Close: it could leave 65 numbers, while the middle, 50, leaves 50 at most, so it is a little slower on average.',
  ],
  [
    'a sure round',
    [35],
    'Close: it could leave 65 numbers, while the middle, 50, leaves 50 at most, so it wins less often.',
  ],
  [
    'Classic',
    [2],
    'Lopsided: it could leave 98 of the 100 numbers, while the middle, 50, leaves 50 at most.',
  ],
  [
    'Classic',
    [12],
    'Lopsided, but lucky: it left only 11 numbers, though it could have left 88, while the middle, 50, leaves 50 at most.',
  ],
  [
    'Classic',
    [10],
    'A lucky hit, 1 in 100: a miss could leave 90 numbers, while the middle, 50, leaves 50 at most.',
  ],
  [
    'Classic',
    [50, 60],
    'Wasted: the hints had left only the 49 numbers from 1 to 49, so 60 could not win, and it told you nothing.',
  ],
  ['Classic', [9, 11, 12], 'Wasted: only 10 was left, so 12 could not win.'],
  ['Classic', [9, 11, 10], 'Best: it was the only number left, so it was sure to win.'],
  [
    'Classic',
    [50, 25, 12, 6, 7],
    'Last guess: no hint could help now, so any of the 5 numbers left was as good, with a 1 in 5 chance.',
  ],
  [
    'a round without hints',
    [3, 4],
    'Best: with no hints, any of the 11 untried numbers was as good, with a 1 in 11 chance.',
  ],
  ['a round without hints', [3, 3], 'Wasted: you had tried 3 before, with 11 numbers untried.'],
])('in %s, with 10 to find, the last of %j', (name, made, reason) => {
  const turn = judgeTurns(replay(rulesByName[name], 10, made)).at(-1);
  expect(reasonFor(turn)[0]).toBe(reason);
});

const judgementByRemark = {
  'best guess': 'Best',
  'last guess': 'Last guess',
  'lucky hit': 'A lucky hit',
  'close to the best': 'Close',
  lopsided: 'Lopsided',
  'already ruled out': 'Wasted',
};

test("every wording is one sentence, and gives the judgement of the history's remark", () => {
  const numbers = fc.integer({ min: 1, max: 12 });
  const anyRules = fc.constantFrom(...Object.values(rulesByName));
  fc.assert(
    fc.property(anyRules, numbers, fc.array(numbers, { minLength: 1 }), (rules, secret, made) => {
      const board = replay({ ...rules, max: 12 }, secret, made);
      const { rows } = reviewOf(board);
      for (const [index, turn] of judgeTurns(board).entries()) {
        const judgement = judgementByRemark[rows[index].remark.texts.at(-1)];
        for (const text of reasonFor(turn))
          expect(text).toMatch(new RegExp(`^${judgement}[^.]+.$`));
      }
    }),
  );
});

test.each([
  [
    3,
    '8h',
    'Safe: at worst it left 7 numbers, which take 3 guesses, and you had 3 more, so the win was still sure.',
  ],
  [1, '2h 3c', 'Safe: it was the only number left, so I had nowhere to hide.'],
  [3, '2h', 'Unsafe: it left 13 numbers, which take 4 guesses, but you had only 3 more.'],
  [
    1,
    '2h 1h',
    'Unsafe: it was already ruled out and left 1 number, which takes 1 guess, but you had no more.',
  ],
  [
    3,
    '2h 9l',
    'Too late: no guess was safe, as you faced 13 numbers, which take 4 guesses, but you had only 3.',
  ],
  [
    7,
    '4h',
    'Safe: at worst it left 6 numbers, which take 3 guesses with 1 overshoot left, and you had 3 more, so the win was still sure.',
  ],
  [
    7,
    '5l',
    'Unsafe: it left 4 numbers, which take 4 guesses with no overshoot left, but you had only 3 more.',
  ],
  [6, '3l 2l', 'Unsafe: it was one overshoot too many, and that loses at once.'],
  [7, '5l 4l', 'Too late: it was one overshoot too many, and that loses at once.'],
  [
    12,
    '5h 7l',
    'Unsafe: it left 7 numbers, which take 4 guesses while a hint may be a lie, but you had only 3 more.',
  ],
  [
    13,
    '8l 8h',
    'Safe: at worst it left 14 numbers, which take 4 guesses, and you had 4 more, so the win was still sure.',
  ],
])('in puzzle %i, the last of %s', (number, said, reason) => {
  const board = boardOf(number, said);
  expect(safetyReasonFor(boardAfter(board, -1), board.turns.at(-1))[0]).toBe(reason);
});
