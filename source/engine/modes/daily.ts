import { accepted } from '../round/parsed.js';
import { puzzleOn } from './daily-round.js';
import type { Game, Mode, Opening } from './mode.js';

export function dailyGame(date: string): Game {
  const { rules, secret } = puzzleOn(date);
  return {
    title: `Daily ${date}`,
    rules,
    answerer: { kind: 'fixed-secret', secret },
    hasCoach: false,
    saves: { kind: 'day', label: { mode: 'daily', date }, date },
    afterRound: { kind: 'stay' },
  };
}

const openToday: Opening = { type: 'open-daily' };

export const dailyMode: Mode = {
  command: {
    names: ['daily'],
    flags: [],
    summary: 'One puzzle a day, the same for everyone',
    open: () => accepted(openToday),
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
        'One puzzle a day, the same for everyone, with no coach. Careful halving always wins it. Each guess is saved, and days won in a row make a streak.',
      ],
    },
  ],
  log: { id: 'daily', title: () => 'Daily' },
};
