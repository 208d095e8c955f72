import { expect, test } from 'vitest';
import { classic } from '../../../source/engine/modes/classic.js';
import { dayResultOf } from '../../../source/engine/modes/daily.js';
import { replay } from '../../../source/engine/round/round.js';
import { boardOf } from '../../support/puzzles.js';
import { stepsOf } from '../../support/steps.js';

// Every wording of every judgement. `claims.test.ts` checks that they are true.

/** What is said of a board's last guess. */
function wordsOn(board, opponent) {
  const { note, remark } = stepsOf({ board, opponent }).steps.at(-1);
  expect(note.tone).toBe(remark.tone);
  return { tone: note.tone, remark: remark.texts, reason: note.lines[0] };
}

const withoutHints = { ...classic.rules, max: 12, hints: false };

test.each([
  {
    name: 'the only number',
    made: [9, 11, 10],
    tone: 'good',
    mark: '★',
    remark: ['best guess'],
    reason: ['Best: it was the only number left, so it was sure to win.'],
  },
  {
    name: 'the only number, at the last guess',
    made: [50, 25, 11, 9, 10],
    tone: 'good',
    mark: '★',
    remark: ['best guess'],
    reason: ['Best: it was the only number left, so it was sure to win.'],
  },
  {
    name: 'a last gamble',
    made: [50, 25, 12, 6, 7],
    tone: 'neutral',
    mark: '?',
    remark: ['last guess, 1 in 5', 'last guess'],
    reason: [
      'Last guess: no hint could help now, so any of the 5 numbers left was as good, with a 1 in 5 chance.',
      'Last guess: any number that was left had the same 1 in 5 chance.',
    ],
  },
  {
    name: 'a last gamble that hits',
    made: [50, 25, 12, 6, 10],
    tone: 'neutral',
    mark: '★',
    remark: ['last guess, 1 in 5', 'last guess'],
    reason: [
      'Last guess: no hint could help now, so any of the 5 numbers left was as good, with a 1 in 5 chance.',
      'Last guess: any number that was left had the same 1 in 5 chance.',
    ],
  },
  {
    name: 'an untried number',
    rules: withoutHints,
    made: [3, 4],
    tone: 'good',
    mark: '●',
    remark: ['best guess'],
    reason: [
      'Best: with no hints, any of the 11 untried numbers was as good, with a 1 in 11 chance.',
      'Best: any untried number had the same 1 in 11 chance.',
    ],
  },
  {
    name: 'an untried hit',
    rules: withoutHints,
    made: [3, 10],
    tone: 'good',
    mark: '★',
    remark: ['best guess, and a 1 in 11 hit', 'best guess, 1 in 11', 'best guess'],
    reason: [
      'Best: with no hints, any of the 11 untried numbers was as good, with a 1 in 11 chance.',
      'Best: any untried number had the same 1 in 11 chance.',
    ],
  },
  {
    name: 'the middle',
    made: [99, 49],
    tone: 'good',
    mark: '●',
    remark: ['best guess'],
    reason: [
      'Best: it split the 98 numbers as evenly as can be, so no hint could leave more than 49.',
      'Best: the most even split, which leaves 49 numbers at most.',
    ],
  },
  {
    name: 'a hit in the middle',
    made: [20, 10],
    tone: 'good',
    mark: '★',
    remark: ['best guess, and a 1 in 19 hit', 'best guess, 1 in 19', 'best guess'],
    reason: [
      'Best: it split the 19 numbers as evenly as can be, so no hint could leave more than 9.',
      'Best: the most even split, which leaves 9 numbers at most.',
    ],
  },
  {
    name: 'a guess beside the middle',
    made: [99, 41],
    tone: 'good',
    mark: '●',
    remark: ['best guess, as good as the middle', 'as good as the middle', 'best guess'],
    reason: [
      'Best: as quick as the middle, with no extra step:\n57 → 28 → 14 → 7 → 3 → 1, like 49 → 24 → 12 → 6 → 3 → 1',
      'Best: as quick as the middle, with no extra step. It could leave 57 numbers, while the middle, 49, leaves 49 at most.',
      'Best: as quick as the middle, with no extra step.',
    ],
  },
  {
    name: 'a hit beside the middle',
    made: [23, 10],
    tone: 'good',
    mark: '★',
    remark: [
      'best guess, as good as the middle, and a 1 in 22 hit',
      'best guess, 1 in 22',
      'best guess',
    ],
    reason: [
      'Best: as quick as the middle, with no extra step:\n12 → 6 → 3 → 1, like 11 → 5 → 2 → 1',
      'Best: as quick as the middle, with no extra step. It could leave 12 numbers, while the middle, 11, leaves 11 at most.',
      'Best: as quick as the middle, with no extra step.',
    ],
  },
  {
    name: 'a close guess, a step longer',
    made: [99, 65],
    tone: 'neutral',
    mark: '≈',
    remark: [
      'close: could leave 64 numbers; the middle, 49, leaves at most 49',
      'close: could leave 64 numbers; middle was 49',
      'close to the best',
    ],
    reason: [
      'Close: it could take one step more than the middle:\n64 → 32 → 16 → 8 → 4 → 2 → 1, vs 49 → 24 → 12 → 6 → 3 → 1',
      'Close: it could leave 64 numbers, while the middle, 49, leaves 49 at most.',
      'Close: it could leave 64 numbers, and the middle only 49.',
    ],
  },
  {
    name: 'a close guess with no extra step',
    made: [71, 47],
    tone: 'neutral',
    mark: '≈',
    remark: [
      'close: could leave 46 numbers; the middle, 35, leaves at most 35',
      'close: could leave 46 numbers; middle was 35',
      'close to the best',
    ],
    reason: [
      'Close: it could leave 46 numbers, while the middle, 35, leaves 35 at most.',
      'Close: it could leave 46 numbers, and the middle only 35.',
    ],
  },
  {
    name: 'a close hit',
    made: [29, 10],
    tone: 'neutral',
    mark: '★',
    remark: [
      'lucky hit, 1 in 28: could leave 18 numbers; the middle, 14, leaves at most 14',
      'lucky hit, 1 in 28',
      'lucky hit',
    ],
    reason: [
      'A lucky hit: a miss could take one step more than the middle:\n18 → 9 → 4 → 2 → 1, vs 14 → 7 → 3 → 1',
      'A lucky hit: a miss could leave 18 numbers, while the middle, 14, leaves 14 at most.',
      'A lucky hit: a miss could leave 18 numbers, and the middle only 14.',
    ],
  },
  {
    name: 'a lopsided guess, a step longer',
    made: [50, 2],
    tone: 'doubtful',
    mark: '○',
    remark: [
      'lopsided: could leave 47 numbers; the middle, 25, leaves at most 24',
      'lopsided: could leave 47 numbers; middle was 25',
      'lopsided; middle was 25',
      'lopsided',
    ],
    reason: [
      'Lopsided: it could take one step more than the middle:\n47 → 23 → 11 → 5 → 2 → 1, vs 24 → 12 → 6 → 3 → 1',
      'Lopsided: it could leave 47 numbers, while the middle, 25, leaves 24 at most.',
      'Lopsided: it could leave 47 numbers, and the middle only 24.',
    ],
  },
  {
    name: 'a lopsided guess with no extra step',
    made: [71, 60],
    tone: 'doubtful',
    mark: '○',
    remark: [
      'lopsided: could leave 59 numbers; the middle, 35, leaves at most 35',
      'lopsided: could leave 59 numbers; middle was 35',
      'lopsided; middle was 35',
      'lopsided',
    ],
    reason: [
      'Lopsided: it could leave 59 numbers, while the middle, 35, leaves 35 at most.',
      'Lopsided: it could leave 59 numbers, and the middle only 35.',
    ],
  },
  {
    name: 'a lucky lopsided guess, a step longer',
    made: [50, 12],
    tone: 'doubtful',
    mark: '○',
    remark: [
      'lopsided: could leave 37 numbers; the middle, 25, leaves at most 24',
      'lopsided: could leave 37 numbers; middle was 25',
      'lopsided, but lucky',
      'lopsided',
    ],
    reason: [
      'Lopsided, but lucky: it could take one step more than the middle:\n37 → 18 → 9 → 4 → 2 → 1, vs 24 → 12 → 6 → 3 → 1',
      'Lopsided, but lucky: it left only 11, though it could leave 37 numbers, while the middle, 25, leaves 24 at most.',
      'Lopsided, but lucky: it could leave 37 numbers, and the middle only 24.',
    ],
  },
  {
    name: 'a lucky lopsided guess with no extra step',
    made: [71, 11],
    tone: 'doubtful',
    mark: '○',
    remark: [
      'lopsided: could leave 59 numbers; the middle, 35, leaves at most 35',
      'lopsided: could leave 59 numbers; middle was 35',
      'lopsided, but lucky',
      'lopsided',
    ],
    reason: [
      'Lopsided, but lucky: it left only 10, though it could leave 59 numbers, while the middle, 35, leaves 35 at most.',
      'Lopsided, but lucky: it could leave 59 numbers, and the middle only 35.',
    ],
  },
  {
    name: 'a lopsided hit',
    made: [71, 10],
    tone: 'doubtful',
    mark: '★',
    remark: [
      'lucky hit, 1 in 70: could leave 60 numbers; the middle, 35, leaves at most 35',
      'lucky hit, 1 in 70',
      'lucky hit',
    ],
    reason: [
      'A lucky hit: a miss could leave 60 numbers, while the middle, 35, leaves 35 at most.',
      'A lucky hit: a miss could leave 60 numbers, and the middle only 35.',
    ],
  },
  {
    name: 'a guess that was ruled out',
    made: [50, 60],
    tone: 'bad',
    mark: '×',
    remark: ['already ruled out'],
    reason: [
      'Wasted: the hints had left only the 49 numbers from 1 to 49, so 60 could not win, and it told you nothing.',
      'Wasted: only 1 to 49 were left, so it could not win.',
    ],
  },
  {
    name: 'one ruled out with one number left',
    made: [9, 11, 12],
    tone: 'bad',
    mark: '×',
    remark: ['already ruled out'],
    reason: ['Wasted: only 10 was left, so 12 could not win.'],
  },
  {
    name: 'a repeat without hints',
    rules: withoutHints,
    made: [3, 3],
    tone: 'bad',
    mark: '×',
    remark: ['already ruled out'],
    reason: ['Wasted: you had tried 3 before, with 11 numbers untried.'],
  },
])('with 10 to find, $name', ({ name: _, rules = classic.rules, made, mark, ...words }) => {
  const board = replay(rules, 10, made);
  expect(wordsOn(board, { kind: 'honest', secret: 10 })).toEqual(words);
  expect(dayResultOf(board, { daysWon: 0 }).marks.at(-1)).toBe(mark);
});

test.each([
  {
    puzzle: 3,
    said: '8h 12l',
    tone: 'good',
    remark: ['safe guess', 'safe'],
    reason: ['Safe: after it you had 2 guesses left, enough for either hint.'],
  },
  {
    puzzle: 1,
    said: '2h 3c',
    tone: 'good',
    remark: ['safe guess', 'safe'],
    reason: ['Safe: it was the only number left, so I had nowhere to hide.'],
  },
  {
    puzzle: 3,
    said: '8h 10h',
    tone: 'bad',
    remark: ['unsafe: only guessing 12 was safe', 'unsafe: try 12', 'unsafe'],
    reason: ['Unsafe: "higher" would need 3 guesses, but after it you had only 2 guesses left.'],
  },
  {
    puzzle: 3,
    said: '8h 1h',
    tone: 'bad',
    remark: ['unsafe: only guessing 12 was safe', 'unsafe: try 12', 'unsafe'],
    reason: [
      'Unsafe, and already ruled out: 7 numbers would need 3 guesses, but after it you had only 2 guesses left.',
      'Unsafe: 7 numbers would need 3 guesses, but after it you had only 2 guesses left.',
    ],
  },
  {
    puzzle: 1,
    said: '2h 1h',
    tone: 'bad',
    remark: ['unsafe: only guessing 3 was safe', 'unsafe: try 3', 'unsafe'],
    reason: [
      'Unsafe, and already ruled out: 1 number would need 1 guess, but after it you had no guess left.',
      'Unsafe: 1 number would need 1 guess, but after it you had no guess left.',
    ],
  },
  {
    puzzle: 3,
    said: '2h 9l',
    tone: 'neutral',
    remark: ['too late to win', 'too late'],
    reason: ['Too late: "lower" would need 3 guesses, but after it you had only 2 guesses left.'],
  },
  {
    puzzle: 3,
    said: '2h 1h',
    tone: 'neutral',
    remark: ['too late to win', 'too late'],
    reason: [
      'Too late, and already ruled out: 13 numbers would need 4 guesses, but after it you had only 2 guesses left.',
      'Too late: 13 numbers would need 4 guesses, but after it you had only 2 guesses left.',
    ],
  },
  {
    puzzle: 9,
    said: '14h 50l',
    tone: 'bad',
    remark: ['unsafe: 22-27 were safe', 'unsafe: try 22-27', 'unsafe'],
    reason: ['Unsafe: "lower" would need 35 guesses, but after it you had only 12 guesses left.'],
  },
  {
    puzzle: 6,
    said: '3l 2l',
    tone: 'bad',
    remark: ['unsafe: only guessing 1 was safe', 'unsafe: try 1', 'unsafe'],
    reason: ['Unsafe: it was one overshoot too many, and that loses at once.'],
  },
  {
    puzzle: 7,
    said: '5l 4l',
    tone: 'neutral',
    remark: ['one overshoot too many'],
    reason: ['Too late: it was one overshoot too many, and that loses at once.'],
  },
  {
    puzzle: 12,
    said: '5h 7l',
    tone: 'bad',
    remark: ['unsafe: only guessing 6 was safe', 'unsafe: try 6', 'unsafe'],
    reason: ['Unsafe: "lower" would need 4 guesses, but after it you had only 3 guesses left.'],
  },
])('in puzzle $puzzle, the last of $said', ({ puzzle, said, ...words }) => {
  expect(wordsOn(boardOf(puzzle, said), { kind: 'dodging', seed: 0 })).toEqual(words);
});
