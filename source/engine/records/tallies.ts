import { bestOdds } from '../coach/odds.js';
import { openingPosition } from '../round/board.js';
import { loggedRules } from '../round/rules.js';
import type { FinishedRound } from './finished-round.js';

/** A figure is null where it means nothing: a round with no limit on guesses is never lost. */
export type ModeStats = {
  readonly mode: string;
  readonly level: number | null;
  readonly hints: boolean;
  readonly played: number;
  readonly won: number | null;
  readonly streak: number | null;
  readonly bestStreak: number | null;
  readonly expectedWins: number | null;
  readonly guesses: number;
  readonly bestGuesses: number;
};

export type GuessesNeeded = readonly { readonly guesses: number; readonly wins: number }[];

// Tallies keep no round, so a long log costs no memory.

/** Counts wins by the guesses that they took. */
export class WinTally {
  readonly #wins = new Map<number, number>();

  add({ outcome, guesses: { length } }: FinishedRound): void {
    if (outcome === 'won') this.#wins.set(length, (this.#wins.get(length) ?? 0) + 1);
  }

  result(): GuessesNeeded {
    return [...this.#wins].sort(([a], [b]) => a - b).map(([guesses, wins]) => ({ guesses, wins }));
  }
}

/** Adds up the rounds of one mode or level. */
export class ModeTally {
  played = 0;
  won = 0;
  readonly wins = new WinTally();
  #streak = 0;
  #bestStreak = 0;
  #expectedWins = 0;
  #guesses = 0;
  #bestGuesses = 0;

  constructor(readonly first: FinishedRound) {}

  add(round: FinishedRound, bestGuesses: number): void {
    const isWon = round.outcome === 'won';
    this.played++;
    if (isWon) this.won++;
    this.wins.add(round);
    this.#streak = isWon ? this.#streak + 1 : 0;
    this.#bestStreak = Math.max(this.#bestStreak, this.#streak);

    const { worth, numbers } = bestOdds(openingPosition(loggedRules(round.rules)));
    this.#expectedWins += worth / numbers;
    this.#guesses += round.guesses.length;
    this.#bestGuesses += bestGuesses;
  }

  result(): ModeStats {
    const { mode, level = null, rules } = this.first;
    const expectedWins = Math.round(100 * this.#expectedWins) / 100;
    return {
      mode,
      level,
      hints: rules.hints,
      played: this.played,
      ...(rules.guesses === null
        ? { won: null, streak: null, bestStreak: null, expectedWins: null }
        : { won: this.won, streak: this.#streak, bestStreak: this.#bestStreak, expectedWins }),
      guesses: this.#guesses,
      bestGuesses: this.#bestGuesses,
    };
  }
}
