import { expect, test } from 'vitest';
import { classic } from '../../../source/engine/modes/classic.js';
import { dailyRoundOn } from '../../../source/engine/modes/daily.js';
import { summarise } from '../../support/tally.js';

const time = '2027-01-01T12:00:00.000Z';
const won = {
  mode: 'classic',
  time,
  rules: classic.rules,
  secret: 50,
  guesses: [50],
  outcome: 'won',
};
const lost = { ...won, guesses: [1, 1, 1, 1, 1], outcome: 'lost' };
const inRun = (id, points, games) => ({
  ...won,
  mode: 'arcade',
  rules: { min: 1, max: 50, guesses: null, hints: true },
  run: { id, points, games },
});

test('counts streaks, best guesses and the wins that perfect play expects', () => {
  expect(summarise([won, won, lost, won], '2027-01-01').modes).toEqual([
    {
      mode: 'classic',
      level: null,
      hints: true,
      played: 4,
      won: 3,
      streak: 1,
      bestStreak: 2,
      expectedWins: 1.24,
      guesses: 8,
      bestGuesses: 3,
    },
  ]);
});

test('counting up is never a best guess while much is left', () => {
  const rules = { ...classic.rules, guesses: 100 };
  const made = Array.from({ length: 84 }, (_, index) => index + 1);
  const { modes } = summarise([{ ...won, rules, secret: 84, guesses: made }], '2027-01-01');
  expect(modes[0]).toMatchObject({ guesses: 84, bestGuesses: 0 });
});

test('keeps each level apart', () => {
  const rounds = [2, 1, 2].map((level) => ({ ...won, mode: 'level', level }));
  expect(summarise(rounds, '2027-01-01').modes).toMatchObject([
    { level: 1, played: 1 },
    { level: 2, played: 2 },
  ]);
});

test('keeps rounds without hints apart', () => {
  const blind = { ...won, rules: { ...classic.rules, hints: false } };
  const { modes } = summarise([blind, won, blind], '2027-01-01');
  expect(modes.map(({ hints, played }) => [hints, played])).toEqual([
    [true, 1],
    [false, 2],
  ]);
});

test('the daily streak counts calendar days, not rounds', () => {
  const dates = ['2026-12-27', '2026-12-28', '2026-12-29', '2026-12-31', '2027-01-01'];
  const days = Object.fromEntries(dates.map((date) => [date, [dailyRoundOn(date).secret]]));
  const dailyOn = (today) => summarise([], today, { ...days, '2026-12-30': [1] }).modes[0];
  expect(dailyOn('2027-01-02')).toMatchObject({ played: 5, streak: 2, bestStreak: 3 });
  expect(dailyOn('2027-01-03')).toMatchObject({ played: 5, streak: 0, bestStreak: 3 });
});

test('the leaderboard has each of the ten best runs once, however they interleave', () => {
  const others = Array.from({ length: 10 }, (_, index) => inRun(`run ${index}`, index + 1, 1));
  const log = [inRun('a', 1, 1), inRun('b', 9, 1), ...others, inRun('a', 10, 2), inRun('b', 19, 2)];
  const { leaderboard, modes } = summarise(log, '2027-01-01');
  expect(leaderboard.map(({ points, games }) => `${points}/${games}`).join(' ')).toBe(
    '19/2 10/1 10/2 9/1 8/1 7/1 6/1 5/1 4/1 3/1',
  );
  expect(modes[0]).toMatchObject({ played: 14, won: null, streak: null, expectedWins: null });
});

test('arcade guesses are judged, although no arcade round can be lost', () => {
  const round = (guesses) => ({ ...inRun('a', 1, 1), secret: guesses.at(-1), guesses });
  const judged = (guesses) => summarise([round(guesses)], '2027-01-01').modes[0].bestGuesses;
  expect([judged([1, 2, 3]), judged([25, 12, 6])]).toEqual([0, 3]);
});

test("a run stands at its latest round, even if the log's lines are out of order", () => {
  const { leaderboard } = summarise([inRun('a', 19, 2), inRun('a', 10, 1)], '2027-01-01');
  expect(leaderboard).toMatchObject([{ points: 19, games: 2 }]);
});
