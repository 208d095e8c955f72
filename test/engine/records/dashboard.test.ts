import { expect, test } from 'vitest';
import { classic } from '../../../source/engine/modes/classic.js';
import { dailyRoundOn, recentWeeks } from '../../../source/engine/modes/daily.js';
import { barsAroundCommonest } from '../../../source/engine/records/tables.js';
import { trendText } from '../../../source/engine/records/trend.js';
import { summarise } from '../../support/tally.js';

const rounds = (...shares) => shares.map((best) => ({ guesses: 4, best }));

test.each([
  [rounds(1, 1, 1, 1, 1), 'Play 1 more round without the coach to see if you are improving.'],
  [rounds(4, 1, 1, 1, 3, 3, 3), 'More best guesses lately: 75% in your last 3 rounds, 25% before.'],
  [rounds(4, 4, 4, 2, 2, 2), 'Fewer best guesses lately: 50% in your last 3 rounds, 100% before.'],
  [rounds(1, 2, 3, 3, 2, 1), 'About as many best guesses: 50% in your last 3 rounds, 50% before.'],
])('the trend of %j', (recent, text) => {
  expect(trendText(recent)).toBe(text);
});

test('the trend rests on the last forty rounds that had hints and no coach', () => {
  const round = {
    mode: 'classic',
    rules: classic.rules,
    secret: 50,
    guesses: [50],
    outcome: 'won',
  };
  const others = [
    { ...round, coached: true },
    { ...round, rules: { ...classic.rules, hints: false } },
  ];
  const recent = (log) => summarise(log, '2027-01-01').recent;
  expect(recent([round, ...others])).toEqual([{ guesses: 1, best: 1 }]);
  expect(recent(Array(99).fill(round))).toHaveLength(40);
});

test.each([
  [{}, '1:0 2:0 3:0 4:0'],
  [{ 2: 5, 3: 1 }, '1:0 2:5 3:1 4:0'],
  [{ 2: 1, 9: 2, 10: 7 }, '1-7:1 8:0 9:2 10:7'],
  [{ 3: 4, 34: 1, 50: 1 }, '1-2:0 3:4 4:0 5+:2'],
])('the wins %j are charted with none left out', (wins, bars) => {
  const needed = Object.entries(wins).map(([count, each]) => ({
    guesses: Number(count),
    wins: each,
  }));
  expect(
    barsAroundCommonest({ needed, mostAllowed: 100 }, 4)
      .map((bar) => `${bar.label}:${bar.wins}`)
      .join(' '),
  ).toBe(bars);
});

test('the calendar runs from Monday, and marks each kind of day', () => {
  const { secret } = dailyRoundOn('2026-12-29');
  const days = {
    '2026-12-28': [dailyRoundOn('2026-12-28').secret],
    '2026-12-29': Array(10).fill(secret + 1),
    '2026-12-30': [1],
  };
  expect(recentWeeks('2027-01-01', days, 1)).toEqual([
    {
      monday: '2026-12-28',
      marks: ['won', 'lost', 'begun', 'missed', 'today', 'to-come', 'to-come'],
    },
  ]);
});
