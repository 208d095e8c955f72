import {
  dailyBoard,
  dailyGame,
  dailyRoundOn,
  dailyStreak,
  dayResultOf,
  shareOf,
} from '../modes/daily.js';
import { type Board, guessesOn } from '../round/board.js';
import { means } from '../round/entry.js';
import { outcomeOf, type Round } from '../round/round.js';
import { refuse, type Step, type StoredDay, step } from './effects.js';
import { show } from './navigation.js';
import { type Notice, withNotice } from './notices.js';
import type { State } from './state.js';

export function openDaily(state: State): Step {
  if (state.seed === undefined) return step(state, { type: 'load-daily-round' });
  return refuse(state, ['No daily with --seed']);
}

const unsavedDayNotice: Notice = {
  kind: 'unsaved',
  texts: ['Day not saved'],
  line: 'The day was not saved, so it adds nothing to your streak',
};

/** Shows the day as it is stored. Another window may have played further than this one's board. */
export function showDay(state: State, day: StoredDay, own?: Board): State {
  const { date, today, days, stored, standing = stored } = day;
  const game = dailyGame(date);
  const board = dailyBoard(date, standing);
  const round: Round = { board, opponent: { kind: 'honest', secret: dailyRoundOn(date).secret } };
  const feedback = board.turns.at(-1)?.answer;
  const isResumed = !own || String(guessesOn(own)) !== String(guessesOn(board));
  const shown = show(state, { name: 'play', game, round, feedback, wasCoached: false, isResumed });
  if (!outcomeOf(board)) return shown;
  if (String(standing) !== String(stored)) {
    const dayResult = dayResultOf(board, { date, today, daysWon: 'unsaved' });
    return { ...shown, ...withNotice(shown, unsavedDayNotice), dayResult };
  }
  const daysWon = days === 'unread' ? days : dailyStreak(date, days);
  return { ...shown, dayResult: dayResultOf(board, { date, today, daysWon }) };
}

export function enterOnFinishedDay(state: State, text: string): Step {
  if (!state.dayResult || !means(text, 'copy'))
    return refuse(state, ['Enter c to copy, or q to quit', 'Enter c to copy']);
  // A terminal may ignore the request and never says so, so no success is claimed.
  const response = { texts: ['Asked the terminal to copy'] } as const;
  return step({ ...state, response }, { type: 'copy', text: shareOf(state.dayResult).join('\n') });
}
