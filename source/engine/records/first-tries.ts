import type { Days } from '../modes/daily.js';
import type { LoggedRound, LogLine } from './stats.js';

// A date has one try. But a log that was joined from two machines can hold a second, before or after
// the first, and only the one that was finished first counts.

type LoggedDaily = LoggedRound & { readonly date: string };

export function isDaily(line: LogLine): line is LoggedDaily {
  return typeof line !== 'string' && line.mode === 'daily' && line.date !== undefined;
}

/** Times are in UTC, so they sort as text. The guesses settle a tie, so that line order never does. */
function isEarlier(round: LoggedDaily, other: LoggedDaily): boolean {
  if (round.time !== other.time) return round.time < other.time;
  const differsAt = round.guesses.findIndex((guess, index) => guess !== other.guesses[index]);
  return (round.guesses[differsAt] ?? 0) < (other.guesses[differsAt] ?? 0);
}

export class FirstTries {
  readonly #byDate = new Map<string, LoggedDaily>();

  add(round: LoggedDaily): void {
    const known = this.#byDate.get(round.date);
    if (!known || isEarlier(round, known)) this.#byDate.set(round.date, round);
  }

  has(date: string): boolean {
    return this.#byDate.has(date);
  }

  rounds(): LoggedDaily[] {
    return [...this.#byDate.values()];
  }

  days(): Days {
    return Object.fromEntries(this.rounds().map(({ date, guesses }) => [date, guesses]));
  }
}
