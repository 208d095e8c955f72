import { type JudgedTurn, type Judgement, judgeTurns } from '../coach/judge.js';
import type { Board, Outcome } from '../round/board.js';
import { draw, seedRandom } from '../round/random.js';
import { outcomeOf, replay } from '../round/round.js';
import type { Rules } from '../round/rules.js';
import { counted, type Wordings } from '../round/text.js';
import { type Unread, unreadText } from '../round/unread.js';
import { dateOf, dayBefore, dayNumber, isDate } from './calendar.js';
import { type CommandOptions, type Game, type Mode, type Opening, starting } from './mode.js';

// The daily is one round a day, the same for everyone. Only the guesses are stored. The range and
// the secret follow from the date, and the results and the streak come from replaying the guesses.

/** The guesses made so far, by date. */
export type Days = Readonly<Record<string, readonly number[]>>;

/** The round that a date gives is a promise to players: nothing here may change its output. */
export function dailyRoundOn(date: string): { readonly rules: Rules; readonly secret: number } {
  const [guesses, forSize] = draw(seedRandom(`daily ${date}`), { min: 7, max: 10 });
  // The guesses always suffice for this many numbers, with little to spare for a careless one.
  const [size, forStart] = draw(forSize, {
    min: Math.max(100, 0.75 * 2 ** guesses),
    max: Math.min(1000, 2 ** guesses - 1),
  });
  const [half, forSecret] = draw(forStart, { min: 1, max: 449 });
  // Odd and even starts alternate, so no day has the range of the day before.
  const min = 2 * half + Math.abs(dayNumber(date) % 2);
  const rules = { min, max: min + size - 1, guesses, hints: true };
  const [secret] = draw(forSecret, rules);
  return { rules, secret };
}

export function dailyBoard(date: string, guesses: readonly number[] = []): Board {
  const { rules, secret } = dailyRoundOn(date);
  return replay(rules, secret, guesses);
}

export function outcomeOn(date: string, days: Days): Outcome | undefined {
  return outcomeOf(dailyBoard(date, days[date]));
}

/** Days won in a row. Today breaks the streak only once it is lost. */
export function dailyStreak(today: string, days: Days): number {
  let streak = 0;
  let date = outcomeOn(today, days) ? today : dayBefore(today);
  for (; outcomeOn(date, days) === 'won'; date = dayBefore(date)) streak++;
  return streak;
}

export function bestDailyStreak(days: Days): number {
  const endingOn = new Map<string, number>();
  for (const date of Object.keys(days).sort()) {
    if (outcomeOn(date, days) === 'won')
      endingOn.set(date, 1 + (endingOn.get(dayBefore(date)) ?? 0));
  }
  return [...endingOn.values()].reduce((best, streak) => Math.max(best, streak), 0);
}

export function dailyStatus(today: string, days: Days | Unread): string {
  if (days === 'unread') return `record ${unreadText}`;
  const board = dailyBoard(today, days[today]);
  const progress = board.turns.length > 0 ? 'in progress' : 'not played';
  return `${outcomeOf(board) ? 'done today' : progress}, streak ${dailyStreak(today, days)}`;
}

/** The marks to share, and their words, in the order of the legend. */
const shareMarks = {
  best: '● best',
  close: '≈ close',
  lopsided: '○ lopsided',
  ruledOut: '× ruled out',
  lastTry: '? last try',
  found: '★ found',
} as const;

const marksOnMiss: Record<Judgement, string> = {
  onlyNumber: shareMarks.best,
  lastGamble: shareMarks.lastTry,
  untried: shareMarks.best,
  middle: shareMarks.best,
  besideMiddle: shareMarks.best,
  close: shareMarks.close,
  lopsided: shareMarks.lopsided,
  ruledOut: shareMarks.ruledOut,
};

function markFor({ answer, judgement }: JudgedTurn): string {
  return answer === 'correct' ? shareMarks.found : marksOnMiss[judgement];
}

/** What a finished day says, on its result and in the lines to share. */
export type DayResult = {
  readonly title: string;
  /** How the day went, and then `streak`. */
  readonly summary: string;
  /** The streak, or why none is claimed. */
  readonly streak: string;
  readonly marks: string;
  readonly legend: string;
  /** When the next daily can be played. */
  readonly next: Wordings;
};

type FinishedDay = {
  readonly date: string;
  /** A round that was left open past midnight ends on the next day. */
  readonly today: string;
  readonly daysWon: number | Unread | 'unsaved';
};

function streakText(daysWon: FinishedDay['daysWon']): string {
  if (daysWon === 'unsaved') return 'Day not saved';
  return `Streak ${daysWon === 'unread' ? 'unknown' : counted(daysWon, 'day')}`;
}

export function dayResultOf(board: Board, { date, today, daysWon }: FinishedDay): DayResult {
  const made = board.turns.length;
  const used = judgeTurns(board).map(markFor);
  const isWon = outcomeOf(board) === 'won';
  const outcome = isWon
    ? `Won in ${made}/${board.rules.guesses} guesses`
    : `Lost after all ${made} guesses`;
  const streak = streakText(daysWon);
  return {
    title: `Guess the Number, daily ${date}`,
    summary: `${outcome}, ${streak.toLowerCase()}`,
    streak,
    marks: used.map((mark) => mark.charAt(0)).join(' '),
    legend: `(${Object.values(shareMarks)
      .filter((mark) => used.includes(mark))
      .join(', ')})`,
    next:
      date < today
        ? ['The next daily is ready now.', 'Next daily: now.']
        : ['The next daily comes tomorrow.', 'Next daily: tomorrow.'],
  };
}

/** The lines to share say how well the day went, but give away no number and no hint. */
export function shareOf({ title, summary, marks, legend }: DayResult): string[] {
  return [title, summary, marks, legend];
}

export type DayMark = Outcome | 'begun' | 'missed' | 'today' | 'to-come';

export type Week = { readonly monday: string; readonly marks: readonly DayMark[] };

function markOn(date: string, today: string, days: Days): DayMark {
  if (date > today) return 'to-come';
  const board = dailyBoard(date, days[date]);
  const untouched = date === today ? 'today' : 'missed';
  return outcomeOf(board) ?? (board.turns.length > 0 ? 'begun' : untouched);
}

/** The dailies of the latest `count` weeks, with this week last. */
export function recentWeeks(today: string, days: Days, count: number): Week[] {
  // Day 0, the first of January 1970, was a Thursday.
  const thisMonday = dayNumber(today) - ((dayNumber(today) + 3) % 7);
  return Array.from({ length: count }, (_, week) => {
    const monday = thisMonday - 7 * (count - 1 - week);
    const marks = Array.from({ length: 7 }, (_, day) => markOn(dateOf(monday + day), today, days));
    return { monday: dateOf(monday), marks };
  });
}

export function dailyGame(date: string): Game {
  const { rules, secret } = dailyRoundOn(date);
  return {
    title: `Daily ${date}`,
    rules,
    secretSource: { kind: 'fixed', secret },
    greeting: [
      'One try a day. Careful halving always wins.',
      'One try a day. Halving always wins.',
    ],
    hasCoach: false,
    saves: { kind: 'day', label: { mode: 'daily', date }, date },
    afterRound: { kind: 'wait' },
  };
}

function practiceGame(date: string): Game {
  const game = dailyGame(date);
  return {
    ...game,
    title: `Practice ${date}`,
    intro: { heading: `Daily ${date}: ${game.rules.guesses} guesses`, lines: [] },
    greeting: ['A past day is practice: nothing is recorded.'],
    hasCoach: true,
    saves: { kind: 'nothing' },
  };
}

const openToday: Opening = { type: 'open-daily' };

function openDate({ word: date, today, coach }: CommandOptions): Opening | string {
  if (date === undefined || date === today) {
    return coach ? '--coach does not go with "guess daily"' : openToday;
  }
  if (!isDate(date)) return `"${date}" is not a date: use YYYY-MM-DD, as in ${dayBefore(today)}`;
  if (date > today) return `${date} is still to come`;
  return starting(practiceGame(date));
}

export const dailyMode: Mode = {
  command: {
    names: ['daily'],
    word: 'YYYY-MM-DD',
    flags: ['coach'],
    summary: "Today's round, or a past day's as practice",
    open: openDate,
  },
  menu: {
    key: '5',
    label: 'Daily',
    detail: (facts) => (facts.isPractice ? 'not with --seed' : (facts.dailyStatus ?? '')),
    opening: openToday,
  },
  howToPlay: [
    {
      heading: 'Daily',
      lines: [
        'One try a day, at the same number as everyone else, with no coach. Careful halving always wins. You can leave and come back that day, and days won in a row make a streak. To practise on a past day, start the game with guess daily YYYY-MM-DD.',
      ],
    },
  ],
  log: { id: 'daily', title: () => 'Daily' },
};
