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
import { ifRead, type Unread } from '../round/unread.js';
import { FirstTries, isDaily } from './first-tries.js';
import type {
  FinishedRound,
  GuessesNeeded,
  LoggedRound,
  LogLine,
  ModeStats,
  Stats,
  Tally,
} from './stats.js';
import { addRecentRound, latestRounds, type TimedRound } from './trend.js';

// The stats are added up from the log a line at a time. Only one daily for each date is kept, so a
// long log costs little memory.

/** The index is a number of guesses, and the value is how many wins took that many. */
type Wins = number[];

function countWin(wins: Wins, { outcome, guesses }: FinishedRound): void {
  if (outcome === 'won') wins[guesses.length] = (wins[guesses.length] ?? 0) + 1;
}

function guessesNeededIn(wins: Wins): GuessesNeeded {
  return wins.flatMap((count, guesses) => ({ guesses, wins: count }));
}

class ModeTally {
  readonly wins: Wins = [];
  readonly sums = { won: 0, streak: 0, bestStreak: 0, expectedWins: 0, guesses: 0, bestGuesses: 0 };
  played = 0;
  mostAllowed = 0;

  constructor(private readonly first: FinishedRound) {}

  isFor({ mode, level, rules }: FinishedRound): boolean {
    const { first } = this;
    return mode === first.mode && level === first.level && rules.hints === first.rules.hints;
  }

  add(round: FinishedRound, bestGuesses: number): void {
    const { sums } = this;
    const isWon = round.outcome === 'won';
    const { worth, numbers } = bestOdds(openingPosition(loggedRules(round.rules)));
    this.played++;
    this.mostAllowed = Math.max(this.mostAllowed, round.rules.guesses ?? Number.POSITIVE_INFINITY);
    countWin(this.wins, round);
    if (isWon) sums.won++;
    sums.streak = isWon ? sums.streak + 1 : 0;
    sums.bestStreak = Math.max(sums.bestStreak, sums.streak);
    sums.expectedWins += worth / numbers;
    sums.guesses += round.guesses.length;
    sums.bestGuesses += bestGuesses;
  }

  result(): ModeStats {
    const { mode, level = null, rules } = this.first;
    const row = { mode, level, hints: rules.hints, played: this.played, ...this.sums };
    return rules.guesses === null
      ? { ...row, won: null, streak: null, bestStreak: null, expectedWins: null }
      : { ...row, expectedWins: Math.round(100 * row.expectedWins) / 100 };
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

/** The stats that do not come from the log. */
type OtherStats = Pick<Stats, 'highScore' | 'puzzlesSolved' | 'puzzlesSolvedAlone' | 'files'>;

const leaderboardLength = 10;

export class LogTally {
  readonly #modes: ModeTally[] = [];
  readonly #wins: Wins = [];
  readonly #recent: TimedRound[] = [];
  readonly #runs = new Map<string, Score & { time: string }>();
  readonly #dailies = new FirstTries();
  readonly #skipped = { unreadable: 0, newer: 0 };

  /** A daily is counted only at the end, since any later line may hold an earlier try. */
  add(line: LogLine): void {
    if (typeof line === 'string') this.#skipped[line]++;
    else if (isDaily(line)) this.#dailies.add(line);
    else this.#addRound(line);
  }

  /** The daily's streaks come from `days`, as on every screen, and count calendar days. */
  result(today: string, stored: Days | Unread, others: OtherStats): Tally {
    const days = ifRead(stored) ?? {};
    const dailies = this.#dailies.rounds().flatMap((round) => this.#countLogged(round) ?? []);
    const recent = latestRounds([...this.#recent, ...dailies]);
    this.#countUnlogged(days);
    const streak = stored === 'unread' ? null : dailyStreak(today, days);
    const bestStreak = stored === 'unread' ? null : bestDailyStreak(days);
    const tallies = this.#modes.toSorted((a, b) => compareModes(a.result(), b.result()));
    const modes = tallies.map((tally) => tally.result());
    const stats = {
      played: tallies.reduce((sum, { played }) => sum + played, 0),
      won: tallies.reduce((sum, { sums }) => sum + sums.won, 0),
      modes: modes.map((each) => (each.mode === 'daily' ? { ...each, streak, bestStreak } : each)),
      guessesNeeded: guessesNeededIn(this.#wins),
      leaderboard: [...this.#runs.values()].sort(compareScores).slice(0, leaderboardLength),
      unreadableLines: this.#skipped.unreadable,
      newerLines: this.#skipped.newer,
      ...others,
    };
    const winsByMode = tallies.map(({ wins, mostAllowed }) => ({
      needed: guessesNeededIn(wins),
      mostAllowed,
    }));
    return { stats, winsByMode, recent, today, days, streak };
  }

  #addRound(round: LoggedRound): void {
    const { run, time } = round;
    const judged = this.#countLogged(round);
    if (judged) addRecentRound(this.#recent, judged);
    if (run && run.games > (this.#runs.get(run.id)?.games ?? 0)) {
      this.#runs.set(run.id, { points: run.points, games: run.games, time });
    }
  }

  #tallyFor(round: FinishedRound): ModeTally {
    const known = this.#modes.find((tally) => tally.isFor(round));
    if (known) return known;
    const fresh = new ModeTally(round);
    this.#modes.push(fresh);
    return fresh;
  }

  /** Returns how many of the round's guesses were best guesses. */
  #count(round: FinishedRound): number {
    const best = bestGuessesIn(round);
    this.#tallyFor(round).add(round, best);
    countWin(this.#wins, round);
    return best;
  }

  /** Returns the round as the trend takes it, if it tells of skill. */
  #countLogged(round: LoggedRound): TimedRound | undefined {
    const { rules, guesses, coached, time } = round;
    const best = this.#count(round);
    return rules.hints && !coached ? { guesses: guesses.length, best, time } : undefined;
  }

  /** Finished days that the log has lost count too, or a streak could outnumber the wins. */
  #countUnlogged(days: Days): void {
    for (const [date, guesses] of Object.entries(days)) {
      const outcome = !this.#dailies.has(date) && outcomeOn(date, days);
      if (!outcome) continue;
      this.#count({ mode: 'daily', ...dailyRoundOn(date), guesses, outcome, coached: false });
    }
  }
}
