import { percentText } from '../coach/odds.js';
import { counted } from '../round/text.js';

/** A round's guesses, and how many of them were best guesses. */
export type Judged = { readonly guesses: number; readonly best: number };

const longestStretch = 20;
const shortestStretch = 3;
/** A change in the share that is smaller than this may well be chance. */
const leastChange = 0.05;

export type TimedRound = Judged & { readonly time: string };

const mostRounds = 2 * longestStretch;

/** Adds a round to the list, and keeps only as many as a trend can use. */
export function addRecentRound(recent: TimedRound[], round: TimedRound): void {
  if (recent.push(round) > mostRounds) recent.shift();
}

/** The rounds that a trend can use, oldest first. */
export function latestRounds(rounds: readonly TimedRound[]): Judged[] {
  return rounds
    .toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))
    .slice(-mostRounds)
    .map(({ guesses, best }) => ({ guesses, best }));
}

function sum(rounds: readonly Judged[]): Judged {
  return rounds.reduce((a, b) => ({ guesses: a.guesses + b.guesses, best: a.best + b.best }));
}

/** Compares the share of best guesses in the latest rounds with that in as many before them. */
export function trendText(recent: readonly Judged[]): string {
  const length = Math.floor(recent.length / 2);
  if (length < shortestStretch) {
    const missing = counted(2 * shortestStretch - recent.length, 'more round');
    return `Play ${missing} without the coach to see if you are improving.`;
  }
  const before = sum(recent.slice(-2 * length, -length));
  const now = sum(recent.slice(-length));
  const change = now.best / now.guesses - before.best / before.guesses;
  const moving = change > 0 ? 'More best guesses lately' : 'Fewer best guesses lately';
  const trend = Math.abs(change) < leastChange ? 'About as many best guesses' : moving;
  const share = ({ best, guesses }: Judged): string => percentText(best, guesses);
  return `${trend}: ${share(now)} in your last ${length} rounds, ${share(before)} before.`;
}
