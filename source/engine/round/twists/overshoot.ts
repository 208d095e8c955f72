import { type Board, numbersLeft, positionOf } from '../board.js';
import { usual, type Variant } from './variant.js';

// An overshoot is a guess that is too high. Only a few are allowed, and the next one loses. This is
// the egg-drop problem.

/** With e overshoots, k guesses cover C(k,1) + … + C(k,e+1) numbers. */
export function reachOf(guesses: number, overshoots: number): number {
  let reach = 0;
  for (let size = 1, ways = 1; size <= overshoots + 1; size++) {
    ways = (ways * (guesses - size + 1)) / size;
    reach += ways;
  }
  return reach;
}

/** The count is negative once the round is lost. */
export function overshootsLeft({ turns }: Board, allowed: number): number {
  return allowed - turns.filter(({ answer }) => answer === 'lower').length;
}

export function overshoot(allowed: number): Variant {
  return {
    ...usual,
    guessesNeeded(board) {
      const overshoots = overshootsLeft(board, allowed);
      if (overshoots < 0) return Number.POSITIVE_INFINITY;
      let guesses = 0;
      while (reachOf(guesses, overshoots) < numbersLeft(positionOf(board))) guesses++;
      return guesses;
    },
    isLostEarly: (board) => overshootsLeft(board, allowed) < 0,
  };
}
