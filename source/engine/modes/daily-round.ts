import { type Quality, reviewTurns } from '../coach/review.js';
import { type Outcome, outcomeOf } from '../round/board.js';
import { counted } from '../round/messages.js';
import { draw, seedRandom } from '../round/random.js';
import { type Round, withGuess } from '../round/round.js';
import type { Rules } from '../round/rules.js';
import { dayBefore, dayNumber } from './calendar.js';
import type { Mode } from './table.js';

/** The guesses made so far, by date. */
export type Days = Readonly<Record<string, readonly number[]>>;

/** The puzzle that a date gives is a promise to players: nothing here may change its output. */
function puzzleOf(date: string): Round {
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
  return { rules, secret, turns: [] };
}

export function dailyRound(date: string, days: Days): Round {
  return (days[date] ?? []).reduce(withGuess, puzzleOf(date));
}

export function dailyMode(date: string, rules: Rules): Mode {
  return { id: 'daily', title: `Daily ${date}`, rules, date };
}

/** Days won in a row. Today breaks the streak only once it is lost. */
export function streakUpTo(
  today: string,
  outcomeOn: (date: string) => Outcome | undefined,
): number {
  let streak = 0;
  let date = outcomeOn(today) ? today : dayBefore(today);
  for (; outcomeOn(date) === 'won'; date = dayBefore(date)) streak++;
  return streak;
}

export function dailyStreak(today: string, days: Days): number {
  return streakUpTo(today, (date) => outcomeOf(dailyRound(date, days)));
}

export function dailyStatus(today: string, days: Days): string {
  const round = dailyRound(today, days);
  const progress = round.turns.length > 0 ? 'in progress' : 'not played';
  return `${outcomeOf(round) ? 'done today' : progress}, streak ${dailyStreak(today, days)}`;
}

const qualityMarks: Record<Quality, string> = { best: '●', costly: '○', 'ruled-out': '×' };

export type Share = {
  /** The guesses used and the streak: the one line that the board shows too. */
  readonly standing: string;
  readonly lines: readonly string[];
};

/** Tells how well the day went, but no number and no direction. */
export function shareOf(date: string, days: Days): Share {
  const round = dailyRound(date, days);
  const result = outcomeOf(round) === 'won' ? 'Won' : 'Lost';
  const streak = counted(dailyStreak(date, days), 'day');
  const { best, costly, 'ruled-out': ruledOut } = qualityMarks;
  const standing = `${result} in ${round.turns.length}/${round.rules.guesses} guesses, streak ${streak}`;
  const lines = [
    `Guess the Number, daily ${date}`,
    standing,
    reviewTurns(round)
      .map(({ quality }) => qualityMarks[quality])
      .join(' '),
    `(${best} best, ${costly} costly, ${ruledOut} ruled out)`,
  ];
  return { standing, lines };
}
