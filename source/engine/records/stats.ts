import { qualityOf } from '../coach/best-guess.js';
import {
  bestDailyStreak,
  type Days,
  dailyRoundOn,
  dailyStreak,
  outcomeOn,
} from '../modes/daily.js';
import { loggedModes } from '../modes/table.js';
import { openingPosition, positionAfter } from '../round/board.js';
import { honestAnswer } from '../round/round.js';
import { compareScores, type Score } from '../round/scoring.js';
import type { FinishedRound, LogLine } from './finished-round.js';
import { type GuessesNeeded, type ModeStats, ModeTally, WinTally } from './tallies.js';
import { type Judged, noteRound } from './trend.js';

export type LogStats = {
  readonly played: number;
  readonly won: number;
  readonly modes: readonly ModeStats[];
  readonly guessesNeeded: GuessesNeeded;
  readonly leaderboard: readonly (Score & { readonly time: string })[];
  readonly unreadableLines: number;
  readonly newerLines: number;
};

/** Also the shape of `guess stats --json`. */
export type Stats = LogStats & {
  readonly highScore: Score | null;
  readonly puzzlesSolved: readonly number[];
  readonly puzzlesSolvedAlone: readonly number[];
  /** Null where there is no folder to keep them in. */
  readonly files: Readonly<
    Record<'highScore' | 'rounds' | 'daily' | 'settings' | 'puzzles', string | null>
  >;
};

/** All that the stats screen shows. */
export type Progress = {
  readonly stats: Stats;
  /** In the order of `stats.modes`. */
  readonly guessesNeededByMode: readonly GuessesNeeded[];
  /** The latest rounds that tell of skill: with hints, and without the coach. */
  readonly recent: readonly Judged[];
  readonly today: string;
  readonly days: Days;
  readonly streak: number;
};

function bestGuessesIn({ rules, secret, guesses }: FinishedRound): number {
  let position = openingPosition(rules);
  let count = 0;
  for (const guess of guesses) {
    if (qualityOf(position, guess) === 'best') count++;
    position = positionAfter(position, { guess, answer: honestAnswer(rules, secret, guess) });
  }
  return count;
}

function compareModes(a: ModeStats, b: ModeStats): number {
  const rank = ({ mode }: ModeStats): number => loggedModes.findIndex(({ id }) => id === mode);
  return Number(b.hints) - Number(a.hints) || rank(a) - rank(b) || (a.level ?? 0) - (b.level ?? 0);
}

const leaderboardLength = 10;

/** Adds up the log a line at a time. */
export class LogTally {
  readonly #modes = new Map<string, ModeTally>();
  readonly #wins = new WinTally();
  readonly #recent: Judged[] = [];
  readonly #runs = new Map<string, Score & { time: string }>();
  readonly #dates = new Set<string | undefined>();
  readonly #skipped = { unreadable: 0, newer: 0 };

  add(line: LogLine): void {
    if (typeof line === 'string') return void this.#skipped[line]++;
    const { rules, guesses, coached, run, time } = line;
    const best = this.#count(line);
    if (rules.hints && !coached) noteRound(this.#recent, { guesses: guesses.length, best });
    if (run && run.games > (this.#runs.get(run.id)?.games ?? 0)) {
      this.#runs.set(run.id, { points: run.points, games: run.games, time });
    }
  }

  /** The daily's streaks come from `days`, as on every screen, and count calendar days. */
  result(today: string, days: Days): Omit<Progress, 'stats'> & { readonly totals: LogStats } {
    this.#countUnlogged(days);
    const streaks = { streak: dailyStreak(today, days), bestStreak: bestDailyStreak(days) };
    const tallies = [...this.#modes.values()].sort((a, b) => compareModes(a.result(), b.result()));
    const modes = tallies.map((tally) => tally.result());
    const totals = {
      played: tallies.reduce((sum, { played }) => sum + played, 0),
      won: tallies.reduce((sum, { won }) => sum + won, 0),
      modes: modes.map((each) => (each.mode === 'daily' ? { ...each, ...streaks } : each)),
      guessesNeeded: this.#wins.result(),
      leaderboard: [...this.#runs.values()].sort(compareScores).slice(0, leaderboardLength),
      unreadableLines: this.#skipped.unreadable,
      newerLines: this.#skipped.newer,
    };
    const guessesNeededByMode = tallies.map(({ wins }) => wins.result());
    return {
      totals,
      guessesNeededByMode,
      recent: this.#recent,
      today,
      days,
      streak: streaks.streak,
    };
  }

  /** Returns how many of the round's guesses were best guesses. */
  #count(round: FinishedRound): number {
    const key = `${round.mode} ${round.level} ${round.rules.hints}`;
    const tally = this.#modes.get(key) ?? new ModeTally(round);
    const best = bestGuessesIn(round);
    tally.add(round, best);
    this.#modes.set(key, tally);
    this.#wins.add(round);
    this.#dates.add(round.date);
    return best;
  }

  /** A finished day that the log has lost is still a round, or a streak could outnumber the wins. */
  #countUnlogged(days: Days): void {
    for (const [date, guesses] of Object.entries(days)) {
      const outcome = !this.#dates.has(date) && outcomeOn(date, days);
      if (outcome)
        this.#count({ mode: 'daily', ...dailyRoundOn(date), guesses, outcome, coached: false });
    }
  }
}
