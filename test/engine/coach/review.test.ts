import { expect, test } from 'vitest';
import { reviewOf } from '../../../source/engine/coach/review.js';
import { verdicts } from '../../../source/engine/coach/verdict.js';
import { arcade } from '../../../source/engine/modes/arcade.js';
import { classic } from '../../../source/engine/modes/classic.js';
import { replay } from '../../../source/engine/round/round.js';
import { reviewLines } from '../../../source/plain/narration.js';

const review = (secret, made, rules = classic.rules) => reviewOf(replay(rules, secret, made));
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const within = (guesses, max = 100, hints = true) => ({ min: 1, max, guesses, hints });

test('speaks of each guess in numbers left', () => {
  const reviewed = review(84, [1, 35, 20, 90, 70]);
  const { takeaway, keyOrdinals, rows } = reviewed;
  expect(reviewLines(reviewed, false)).toEqual([
    'Guess 1, 1: lopsided: could leave 99 numbers; the middle, 50, leaves at most 50',
    'Guess 2, 35: close: could leave 65 numbers; the middle, 51, leaves at most 49',
    'Guess 3, 20: already ruled out',
    'Guess 4, 90: lopsided: could leave 54 numbers; the middle, 68, leaves at most 32',
    'Guess 5, 70: last guess, 1 in 54',
    verdicts.careless,
  ]);
  expect(rows.map(({ remark }) => remark.tone)).toEqual([
    'doubtful',
    'neutral',
    'bad',
    'doubtful',
    'neutral',
  ]);
  expect(takeaway[0]).toBe(
    'Your 1st guess could leave 99 numbers. The middle, 50, leaves 50 at most.',
  );
  expect(keyOrdinals).toEqual([1]);
});

test.each([
  [37, 84, 'Guess 1, 37: best guess, as good as the middle'],
  [64, 64, 'Guess 1, 64: best guess, as good as the middle, and a 1 in 100 hit'],
  [50, 84, 'Guess 1, 50: best guess'],
  [51, 84, 'Guess 1, 51: best guess'],
])('a first guess of %i, at a secret of %i, is told as %j', (guess, secret, line) => {
  expect(reviewLines(review(secret, [guess, secret]), false)[0]).toBe(line);
});

test('counting up earns no praise, however many guesses there are', () => {
  const lines = reviewLines(review(84, upTo(84), within(100)), false);
  expect(lines.map((line) => line.split(':')[0])).toEqual([
    ...['Guess 1, 1', 'Guess 2, 2', 'Guess 3, 3'],
    ...['0 of 84 were best guesses', verdicts.slow],
  ]);
});

test.each([
  [
    'a repeat',
    [50, 25, 90, 80, 85],
    'Your 2nd guess was already ruled out, so it told you nothing.',
  ],
  ['a near miss that cost nothing', [35, 68, 85, 76, 80], undefined],
])('the takeaway of %s', (_, made, text) => {
  expect(review(84, made).takeaway?.[0]).toBe(text);
});

test('the takeaway is the guess that cost most, though an earlier one left more numbers', () => {
  const { takeaway, keyOrdinals } = review(84, [35, 68, 85, 76, 80, 83, 83], within(7));
  expect([takeaway[0], keyOrdinals]).toEqual([
    'Your 7th guess was already ruled out, so it could not win.',
    [7],
  ]);
});

test.each([
  ['even play', 39, [50, 20, 40, 30, 35, 37, 38], 100, 'closeAndLucky', 'sureWinSlipped'],
  ['a sure win let go', 54, [32, 49, 58, 53, 56, 55], 64, 'closeAndLucky', 'mostlyUnlucky'],
  ['small slips', 64, [20, 51, 57, 60, 62, 63], 64, 'slipsAndWon', 'slipsAndLost'],
  ['a big slip', 95, [1, 51, 76, 88, 94], 100, 'luckyWin', 'careless'],
])('after %s, the outcome only chooses the sentence', (_, secret, made, max, ifWon, ifLost) => {
  const rules = within(made.length, max);
  expect(review(made.at(-1), made, rules).verdict).toBe(verdicts[ifWon]);
  expect(review(secret, made, rules).verdict).toBe(verdicts[ifLost]);
});

test.each([
  ['at round numbers', [500, 750, 625, 560, 590, 575, 583, 587, 585, 584], within(10, 1000)],
  ['that keep exactly three quarters of the odds', [39, 20, 12, 17], within(6, 56)],
])('close guesses %s are good halving', (_, made, rules) => {
  const { verdict, takeaway } = review(made.at(-1), made, rules);
  expect([verdict, takeaway]).toEqual([verdicts.closeAndLucky, undefined]);
});

test.each([
  [
    'by cutting at a third each time',
    [334, 557, 705, 607, 574, 585, 578, 581, 583, 584],
    within(10, 1000),
    'Your 6th guess could leave 21 numbers. The middle, 590, leaves 16 at most.',
  ],
  [
    'only just',
    [12, 4, 7],
    within(5, 31),
    'Your 3rd guess could leave 4 numbers. The middle, 8, leaves 3 at most.',
  ],
])(
  'close guesses that give up over a quarter of the odds, %s, get advice',
  (_, made, rules, text) => {
    const { verdict, takeaway } = review(made.at(-1), made, rules);
    expect([verdict, takeaway[0]]).toEqual([verdicts.slipsAndWon, text]);
  },
);

test.each([
  ['close guesses', 19, [17, 34, 25, 21, 19], 'close'],
  ['a lopsided hit', 1, [25, 12, 6, 5, 1], 'loose'],
  ['four guesses, the last of them sure', 1, [9, 4, 2, 1], 'looseAndLucky'],
])('in Arcade, luck is measured in points after %s', (_, secret, made, name) => {
  expect(review(secret, made, arcade.rules).verdict).toBe(verdicts[name]);
});

test.each([
  ['a level with guesses to spare', 1, [1], within(4, 5)],
  ['Arcade', 31, [25, 31], arcade.rules],
])('an early hit in %s is luck, but the win was certain', (_, secret, made, rules) => {
  expect(review(secret, made, rules).verdict).toBe(
    'Luck helped, but only the middle is sure to throw away half.',
  );
});

test('a win that might have been lost is lucky, though its last guess was sure', () => {
  expect(review(1, [16, 8, 4, 2, 1]).verdict).toBe(verdicts.looseAndLucky);
});

test.each([
  ['a win that it did not risk', 7, [5, 5, 7], { ...within(100, 8), min: 0 }],
  ['a win that it put at risk', 75, [50, 50, 75], classic.rules],
  ['a slow win', 1, [2, 2, 2, 1], within(9, 3)],
  ['a win for points', 12, [25, 25, 12], arcade.rules],
  ['a loss that was nearly a sure win', 16, [8, 8, 12, 14, 15], within(5, 16)],
])('a repeat is the fault that is named after %s', (_, secret, made, rules) => {
  expect(review(secret, made, rules).verdict).toBe(verdicts.wasteful);
});

test('a perfect loss ends with a comfort, in plain mode too', () => {
  expect(reviewLines(review(84, [50, 75, 88, 81, 85]), false).slice(-2)).toEqual([
    verdicts.perfectButUnlucky,
    'You had the best chance there is: 31 in 100.',
  ]);
});

// Every verdict has a row, so none can become unreachable without a test failing.
const examples = {
  oneShot: [4, [4], within(1)],
  allSkill: [1, [4, 2, 1], within(3, 7)],
  perfectAndLucky: [3, [3], within(4, 5)],
  perfectButUnlucky: [84, [50, 75, 88, 81, 85]],
  perfectForFewPoints: [1, [25, 12, 6, 3, 1], arcade.rules],
  close: [1, [3, 2, 1], within(9, 7)],
  closeAndLucky: [35, [35]],
  slow: [9, upTo(9), arcade.rules],
  loose: [1, [2, 1], within(9)],
  looseAndLucky: [84, [84]],
  luckyWin: [84, [1, 84]],
  slipsAndWon: [928, [500, 700, 900, 950, 920, 940, 930, 925, 928], within(10, 1000)],
  luckyPoints: [1, [1], arcade.rules],
  fewPoints: [5, upTo(5), arcade.rules],
  unlucky: [84, [16, 30, 50, 60, 70]],
  mostlyUnlucky: [84, [15, 58, 79, 90, 85]],
  sureWinSlipped: [84, [35, 68, 85, 76, 80, 82, 83], within(7)],
  careless: [84, upTo(5)],
  slipsAndLost: [64, [20, 51, 57, 60, 62, 63], within(6, 64)],
  wasteful: [84, [35, 68, 85, 76, 80, 83, 83], within(7)],
  blindAndSure: [2, [1, 2], within(3, 3, false)],
  blindAndLucky: [2, [1, 2], within(3, 9, false)],
  blindAndUnlucky: [4, [1, 2], within(2, 9, false)],
  blindWithSpare: [2, [1, 1, 2], within(9, 3, false)],
  blindLuckyRepeat: [2, [1, 1, 2], within(3, 9, false)],
  blindCareless: [4, [1, 1], within(2, 9, false)],
};

test.each(Object.keys(verdicts))('the verdict %s', (name) => {
  expect(review(...examples[name]).verdict).toBe(verdicts[name]);
});

test.each([
  [22, /^close/],
  [23, /could leave 22 numbers/],
])('a close guess leaves at most seven tenths of the others: %i of 31', (guess, remark) => {
  expect(review(1, [guess, 1], within(5, 31)).rows[0].remark.texts[0]).toMatch(remark);
});

test('seven guesses are told in full, and eight by a digest', () => {
  const digestOf = (last) => review(last, upTo(last), within(10)).digest;
  expect([digestOf(7), digestOf(8).rows.length]).toEqual([undefined, 3]);
});
