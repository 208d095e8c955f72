import { qualityOf } from '../coach/best-guess.js';
import { bestOdds } from '../coach/odds.js';
import { dayBefore } from '../modes/calendar.js';
import { streakUpTo } from '../modes/daily-round.js';
import { loggedModes } from '../modes/table.js';
import type { Outcome } from '../round/board.js';
import { honestAnswer } from '../round/host.js';
import { openingPosition, positionAfter } from '../round/position.js';
import { plainRules } from '../round/rules.js';
import { compareScores, type Score } from '../round/scoring.js';
import type { LoggedRound, LogLine } from './finished-round.js';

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

export type LogStats = {
  readonly played: number;
  readonly won: number;
  readonly modes: readonly ModeStats[];
  readonly guessesNeeded: readonly { readonly guesses: number; readonly wins: number }[];
  readonly leaderboard: readonly (Score & { readonly time: string })[];
  readonly unreadableLines: number;
  readonly newerLines: number;
};

/** Also the shape of `guess stats --json`. */
export type Stats = LogStats & {
  readonly highScore: Score | null;
  readonly files: Readonly<Record<'highScore' | 'rounds' | 'daily' | 'settings', string>>;
};

function bestGuessesIn({ rules, secret, guesses }: LoggedRound): number {
  let position = openingPosition(rules);
  let count = 0;
  for (const guess of guesses) {
    if (qualityOf(position, guess) === 'best') count++;
    position = positionAfter(position, { guess, answer: honestAnswer(rules, secret, guess) });
  }
  return count;
}

/** Adds up the rounds of one mode or level. It keeps no round, so a long log costs no memory. */
class ModeTally {
  played = 0;
  won = 0;
  #streak = 0;
  #bestStreak = 0;
  #expectedWins = 0;
  #guesses = 0;
  #bestGuesses = 0;
  readonly #days = new Map<string, Outcome>();

  constructor(readonly first: LoggedRound) {}

  add(round: LoggedRound): void {
    const isWon = round.outcome === 'won';
    this.played++;
    if (isWon) this.won++;
    this.#streak = isWon ? this.#streak + 1 : 0;
    this.#bestStreak = Math.max(this.#bestStreak, this.#streak);
    if (round.date) this.#days.set(round.date, round.outcome);

    const { worth, numbers } = bestOdds(openingPosition(plainRules(round.rules)));
    this.#expectedWins += worth / numbers;
    this.#guesses += round.guesses.length;
    this.#bestGuesses += bestGuessesIn(round);
  }

  /** Dated rounds make streaks of calendar days. */
  #streaks(today: string): { streak: number; bestStreak: number } {
    if (this.#days.size === 0) return { streak: this.#streak, bestStreak: this.#bestStreak };
    const endingOn = new Map<string, number>();
    let bestStreak = 0;
    for (const date of [...this.#days.keys()].sort()) {
      const length = this.#days.get(date) === 'won' ? 1 + (endingOn.get(dayBefore(date)) ?? 0) : 0;
      endingOn.set(date, length);
      bestStreak = Math.max(bestStreak, length);
    }
    return { streak: streakUpTo(today, (date) => this.#days.get(date)), bestStreak };
  }

  result(today: string): ModeStats {
    const { mode, level = null, rules } = this.first;
    const expectedWins = Math.round(100 * this.#expectedWins) / 100;
    return {
      mode,
      level,
      hints: rules.hints,
      played: this.played,
      ...(rules.guesses === null
        ? { won: null, streak: null, bestStreak: null, expectedWins: null }
        : { won: this.won, ...this.#streaks(today), expectedWins }),
      guesses: this.#guesses,
      bestGuesses: this.#bestGuesses,
    };
  }
}

function compareModes(a: ModeStats, b: ModeStats): number {
  const rank = ({ mode }: ModeStats): number => loggedModes.findIndex(({ id }) => id === mode);
  return Number(b.hints) - Number(a.hints) || rank(a) - rank(b) || (a.level ?? 0) - (b.level ?? 0);
}

const leaderboardLength = 10;

export function summarise(log: Iterable<LogLine>, today: string): LogStats {
  const tallies = new Map<string, ModeTally>();
  const winsByGuesses = new Map<number, number>();
  const runs = new Map<string, Score & { time: string }>();
  const skipped = { unreadable: 0, newer: 0 };

  for (const round of log) {
    if (typeof round === 'string') {
      skipped[round]++;
      continue;
    }
    const { mode, level, rules, guesses, run, time } = round;
    const key = `${mode} ${level} ${rules.hints}`;
    const tally = tallies.get(key) ?? new ModeTally(round);
    tallies.set(key, tally);
    tally.add(round);
    if (round.outcome === 'won') {
      winsByGuesses.set(guesses.length, (winsByGuesses.get(guesses.length) ?? 0) + 1);
    }
    if (run && run.games > (runs.get(run.id)?.games ?? 0)) {
      runs.set(run.id, { points: run.points, games: run.games, time });
    }
  }

  const all = [...tallies.values()];
  return {
    played: all.reduce((sum, { played }) => sum + played, 0),
    won: all.reduce((sum, { won }) => sum + won, 0),
    modes: all.map((tally) => tally.result(today)).sort(compareModes),
    guessesNeeded: [...winsByGuesses]
      .sort(([a], [b]) => a - b)
      .map(([guesses, wins]) => ({ guesses, wins })),
    leaderboard: [...runs.values()].sort(compareScores).slice(0, leaderboardLength),
    unreadableLines: skipped.unreadable,
    newerLines: skipped.newer,
  };
}
