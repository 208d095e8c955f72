import { accepted, type Parsed, refused } from '../round/entry.js';
import { dayBefore, isDate } from './calendar.js';
import { dailyRoundOn } from './daily-round.js';
import { type CommandOptions, type Game, type Mode, type Opening, starting } from './mode.js';

export function dailyGame(date: string): Game {
  const { rules, secret } = dailyRoundOn(date);
  return {
    title: `Daily ${date}`,
    rules,
    secretSource: { kind: 'fixed', secret },
    hasCoach: false,
    saves: { kind: 'day', label: { mode: 'daily', date }, date },
    afterRound: { kind: 'stay' },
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
    afterRound: { kind: 'end' },
  };
}

const openToday: Opening = { type: 'open-daily' };

function openDate({ word: date, today, coach }: CommandOptions): Parsed<Opening> {
  if (date === undefined || date === today) {
    return coach ? refused('--coach does not go with "guess daily"') : accepted(openToday);
  }
  const form = `use YYYY-MM-DD, as in "guess daily ${dayBefore(today)}"`;
  if (!isDate(date)) return refused(`"${date}" is not a date: ${form}`);
  if (date > today) return refused(`${date} is still to come`);
  return accepted(starting(practiceGame(date)));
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
        'One round a day, the same for everyone, with no coach. Careful halving always wins it. Each guess is saved, and days won in a row make a streak. For practice, guess daily YYYY-MM-DD plays a past day.',
      ],
    },
  ],
  log: { id: 'daily', title: () => 'Daily' },
};
