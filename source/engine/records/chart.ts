import { contains, numbersIn, type Range, runsText } from '../round/range.js';
import type { GuessesNeeded } from './tallies.js';

export type Bar = {
  readonly label: string;
  readonly wins: number;
  /** Its length, where the longest bar's is 1. */
  readonly share: number;
};

/** A bar for each of these counts of guesses. The end bars take in all beyond them. */
export function barsOf(needed: GuessesNeeded, counts: Range, isOpenEnded: boolean): Bar[] {
  const bars = numbersIn(counts).map((count) => {
    const isOpen = isOpenEnded && count === counts.max;
    const span = {
      min: count === counts.min ? 1 : count,
      max: isOpen ? Number.POSITIVE_INFINITY : count,
    };
    const inBar = needed.filter(({ guesses }) => contains(span, guesses));
    const wins = inBar.reduce((sum, each) => sum + each.wins, 0);
    return { label: isOpen ? `${count}+` : runsText([span]), wins };
  });
  const most = Math.max(1, ...bars.map(({ wins }) => wins));
  return bars.map((bar) => ({ ...bar, share: bar.wins / most }));
}

/** So many bars, around the commonest count of guesses. */
export function barsAroundCommonest(needed: GuessesNeeded, bars: number): Bar[] {
  const commonest = needed.toSorted((a, b) => b.wins - a.wins)[0]?.guesses ?? 1;
  const most = needed.at(-1)?.guesses ?? 1;
  const max = Math.max(bars, Math.min(most, commonest + 2));
  return barsOf(needed, { min: max - bars + 1, max }, most > max);
}
