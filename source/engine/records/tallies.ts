import { qualityOf } from '../coach/best-guess.js';
import { bestOdds } from '../coach/odds.js';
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
import { loggedRules } from '../round/rules.js';
import { compareScores, type Score } from '../round/scoring.js';
import type {
  FinishedRound,
  GuessesNeeded,
  LogLine,
  LogStats,
  ModeStats,
  Progress,
} from './stats.js';
import { type Judged, noteRound } from './trend.js';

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
