import { contains, runsText } from '../round/range.js';
import type { GuessesNeeded } from './tallies.js';

export type Bar = { readonly label: string; readonly wins: number };

/** A bar for each count of guesses around the commonest. The end bars take in all beyond them. */
export function barsOf(needed: GuessesNeeded, count: number): Bar[] {
  const commonest = needed.toSorted((a, b) => b.wins - a.wins)[0]?.guesses ?? 1;
  const most = needed.at(-1)?.guesses ?? 1;
  const last = Math.max(count, Math.min(most, commonest + 2));
  const first = last - count + 1;
  return Array.from({ length: count }, (_, index) => {
    const guesses = first + index;
    const min = index === 0 ? 1 : guesses;
    const max = guesses === last ? Math.max(most, last) : guesses;
    const inBar = needed.filter((each) => contains({ min, max }, each.guesses));
    const label = max > guesses ? `${guesses}+` : runsText([{ min, max }]);
    return { label, wins: inBar.reduce((sum, { wins }) => sum + wins, 0) };
  });
}
