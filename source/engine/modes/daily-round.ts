import type { Quality } from '../coach/best-guess.js';
import { judgeTurns } from '../coach/judge.js';
import type { Board, Outcome } from '../round/board.js';
import { draw, seedRandom } from '../round/random.js';
import { outcomeOf, replay } from '../round/round.js';
import type { Rules } from '../round/rules.js';
import { counted } from '../round/text.js';
import { dayBefore, dayNumber } from './calendar.js';

/** The guesses made so far, by date. */
export type Days = Readonly<Record<string, readonly number[]>>;

/** The round that a date gives is a promise to players: nothing here may change its output. */
export function dailyRoundOn(date: string): { readonly rules: Rules; readonly secret: number } {
  const [guesses, forSize] = draw(seedRandom(`daily ${date}`), { min: 7, max: 10 });
  const [size, forStart] = draw(forSize, {
    min: Math.max(100, 0.75 * 2 ** guesses),
    max: Math.min(1000, 2 ** guesses - 1),
  });
  const [half, forSecret] = draw(forStart, { min: 1, max: 449 });
  // Odd and even starts alternate, so no day has the range of the day before.
  const min = 2 * half + Math.abs(dayNumber(date) % 2);
  const rules = { min, max: min + size - 1, guesses, hints: true };
  const [secret] = draw(forSecret, rules);
  return { rules, secret };
}

export function dailyBoard(date: string, days: Days): Board {
  const { rules, secret } = dailyRoundOn(date);
  return replay(rules, secret, days[date] ?? []);
}

export function outcomeOn(date: string, days: Days): Outcome | undefined {
  return outcomeOf(dailyBoard(date, days));
}

/** Days won in a row. Today breaks the streak only once it is lost. */
export function dailyStreak(today: string, days: Days): number {
  let streak = 0;
  let date = outcomeOn(today, days) ? today : dayBefore(today);
  for (; outcomeOn(date, days) === 'won'; date = dayBefore(date)) streak++;
  return streak;
}

export function bestDailyStreak(days: Days): number {
  const endingOn = new Map<string, number>();
  for (const date of Object.keys(days).sort()) {
    if (outcomeOn(date, days) === 'won')
      endingOn.set(date, 1 + (endingOn.get(dayBefore(date)) ?? 0));
  }
  return [...endingOn.values()].reduce((best, streak) => Math.max(best, streak), 0);
}

export function dailyStatus(today: string, days: Days): string {
  const board = dailyBoard(today, days);
  const progress = board.turns.length > 0 ? 'in progress' : 'not played';
  return `${outcomeOf(board) ? 'done today' : progress}, streak ${dailyStreak(today, days)}`;
}

const qualityMarks: Record<Quality, string> = { best: '●', costly: '○', 'ruled-out': '×' };

export type Share = {
  /** The guesses used and the streak. */
  readonly standing: string;
  readonly marks: string;
  readonly legend: string;
  /** Those three, under a title. */
  readonly lines: readonly string[];
};

/** Tells how well the day went, but no number and no direction. */
export function shareOf(date: string, days: Days): Share {
  const board = dailyBoard(date, days);
  const result = outcomeOf(board) === 'won' ? 'Won' : 'Lost';
  const streak = counted(dailyStreak(date, days), 'day');
  const { best, costly, 'ruled-out': ruledOut } = qualityMarks;
  const standing = `${result} in ${board.turns.length}/${board.rules.guesses} guesses, streak ${streak}`;
  const marks = judgeTurns(board)
    .map(({ quality }) => qualityMarks[quality])
    .join(' ');
  const legend = `(${best} best, ${costly} costly, ${ruledOut} ruled out)`;
  return {
    standing,
    marks,
    legend,
    lines: [`Guess the Number, daily ${date}`, standing, marks, legend],
  };
}
