import { qualityOf } from '../coach/best-guess.js';
import type { Days } from '../modes/daily-round.js';
import { loggedModes } from '../modes/table.js';
import { openingPosition, positionAfter } from '../round/board.js';
import { honestAnswer } from '../round/opponent.js';
import { compareScores, type Score } from '../round/scoring.js';
import type { LoggedRound, LogLine } from './finished-round.js';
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

/** What only the dashboard shows of the log. */
export type DashboardStats = {
  /** In the order of `modes`. */
  readonly guessesNeededByMode: readonly GuessesNeeded[];
  /** The latest rounds that tell of skill: with hints, and without the coach. */
  readonly recent: readonly Judged[];
};

/** All that the dashboard shows. */
export type Progress = {
  readonly stats: Stats;
  readonly dashboard: DashboardStats;
  readonly today: string;
  readonly days: Days;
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

function compareModes(a: ModeStats, b: ModeStats): number {
  const rank = ({ mode }: ModeStats): number => loggedModes.findIndex(({ id }) => id === mode);
  return Number(b.hints) - Number(a.hints) || rank(a) - rank(b) || (a.level ?? 0) - (b.level ?? 0);
}

const leaderboardLength = 10;

export function summarise(
  log: Iterable<LogLine>,
  today: string,
): LogStats & { readonly dashboard: DashboardStats } {
  const tallies = new Map<string, ModeTally>();
  const wins = new WinTally();
  const recent: Judged[] = [];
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
    const best = bestGuessesIn(round);
    tally.add(round, best);
    wins.add(round);
    if (rules.hints && !round.coached) noteRound(recent, { guesses: guesses.length, best });
    if (run && run.games > (runs.get(run.id)?.games ?? 0)) {
      runs.set(run.id, { points: run.points, games: run.games, time });
    }
  }

  const all = [...tallies.values()];
  const byMode = all
    .map((tally) => ({ totals: tally.result(today), needed: tally.wins.result() }))
    .sort((a, b) => compareModes(a.totals, b.totals));
  return {
    played: all.reduce((sum, { played }) => sum + played, 0),
    won: all.reduce((sum, { won }) => sum + won, 0),
    modes: byMode.map(({ totals }) => totals),
    guessesNeeded: wins.result(),
    leaderboard: [...runs.values()].sort(compareScores).slice(0, leaderboardLength),
    unreadableLines: skipped.unreadable,
    newerLines: skipped.newer,
    dashboard: { guessesNeededByMode: byMode.map(({ needed }) => needed), recent },
  };
}
