import { expect, test } from 'vitest';
import { dayBefore, isDate } from '../../../source/engine/modes/calendar.js';
import {
  dailyBoard,
  dailyRoundOn,
  dailyStreak,
  dayResultOf,
  shareOf,
} from '../../../source/engine/modes/daily.js';
import { numbersIn, sizeOf } from '../../../source/engine/round/range.js';
import { fewestGuesses } from '../../../source/engine/round/rules.js';
import { toAscii } from '../../../source/terminal/output.js';

const puzzle = dailyRoundOn;
const won = (...dates) => Object.fromEntries(dates.map((date) => [date, [puzzle(date).secret]]));
const lost = (date) => ({ [date]: Array(10).fill(puzzle(date).secret - 1) });

// These are a promise to players: never update them.
test('dates give the same puzzles in every release', () => {
  const puzzles = ['2026-12-25', '2027-01-01', '2028-02-29'].map((date) => {
    const { rules, secret } = puzzle(date);
    return `${date}: ${secret} in ${rules.min}-${rules.max}, ${rules.guesses} guesses`;
  });
  expect(puzzles).toMatchInlineSnapshot(`
    [
      "2026-12-25: 247 in 30-1016, 10 guesses",
      "2027-01-01: 1298 in 507-1470, 10 guesses",
      "2028-02-29: 431 in 275-780, 9 guesses",
    ]
  `);
});

test('ten years of puzzles are tight, winnable and unlike the day before', () => {
  let date = '2036-12-31';
  const faults = [];
  for (let day = 0; day < 3653; day++, date = dayBefore(date)) {
    const { rules, secret } = puzzle(date);
    const size = sizeOf(rules);
    const holds = [
      size >= 100 && size <= 1000,
      size >= 0.75 * 2 ** rules.guesses,
      rules.guesses === fewestGuesses(rules),
      rules.min > 1 && secret >= rules.min && secret <= rules.max,
      rules.min !== puzzle(dayBefore(date)).rules.min,
    ];
    if (holds.includes(false)) faults.push(date);
  }
  expect(faults).toEqual([]);
});

test.each([
  ['a year end', '2027-01-01', won('2026-12-30', '2026-12-31', '2027-01-01'), 3],
  ['a leap day', '2028-03-01', won('2028-02-28', '2028-02-29', '2028-03-01'), 3],
  ['a clock change', '2027-03-29', won('2027-03-27', '2027-03-28', '2027-03-29'), 3],
  ['today still to play', '2027-01-02', won('2026-12-31', '2027-01-01'), 2],
  ['a day missed', '2027-01-03', won('2026-12-31', '2027-01-01'), 0],
  ['today lost', '2027-01-02', { ...won('2027-01-01'), ...lost('2027-01-02') }, 0],
])('the streak with %s', (_, today, days, streak) => {
  expect(dailyStreak(today, days)).toBe(streak);
});

function sharedAfter(date, made) {
  const days = { [date]: made };
  const day = { date, today: date, daysWon: dailyStreak(date, days) };
  return shareOf(dayResultOf(dailyBoard(date, days[date]), day));
}

test('the lines to share mark each guess and name none', () => {
  const { rules, secret } = puzzle('2026-12-25');
  expect(sharedAfter('2026-12-25', [rules.min, rules.min, secret])).toEqual([
    'Guess the Number, daily 2026-12-25',
    'Won in 3/10 guesses, streak 1 day',
    '○ × ★',
    '(○ lopsided, × ruled out, ★ found)',
  ]);
});

test.each([
  ['good halving', [600, 350, 250, 300, 275, 260, 270], '● ● ≈ ● ● ● ★'],
  ['counting up', numbersIn({ min: 121, max: 130 }), '○ ○ ○ ○ ○ ○ ○ ○ ○ ?'],
])('the marks agree with the review of %s', (_, made, marks) => {
  expect(sharedAfter('2026-12-30', made)[2]).toBe(marks);
});

test('in ASCII no two marks look alike', () => {
  expect(new Set(toAscii('●≈○×?★')).size).toBe(6);
});

test.each([
  ['2028-02-29', true],
  ['2027-02-29', false],
  ['2027-1-1', false],
  ['__proto__', false],
])('%s is a date: %s', (text, expected) => {
  expect(isDate(text)).toBe(expected);
});
