import { dateOf, dayNumber } from '../modes/calendar.js';
import { type Days, dailyBoard } from '../modes/daily-round.js';
import type { Outcome } from '../round/board.js';
import { outcomeOf } from '../round/round.js';

export type DayMark = Outcome | 'begun' | 'missed' | 'today' | 'to-come';

export type Week = { readonly monday: string; readonly marks: readonly DayMark[] };

function markOn(date: string, today: string, days: Days): DayMark {
  if (date > today) return 'to-come';
  const board = dailyBoard(date, days);
  const untouched = date === today ? 'today' : 'missed';
  return outcomeOf(board) ?? (board.turns.length > 0 ? 'begun' : untouched);
}

/** The dailies of the latest weeks, this one last. */
export function recentWeeks(today: string, days: Days, count: number): Week[] {
  // Day 0 was a Thursday.
  const thisMonday = dayNumber(today) - ((dayNumber(today) + 3) % 7);
  return Array.from({ length: count }, (_, week) => {
    const monday = thisMonday - 7 * (count - 1 - week);
    const marks = Array.from({ length: 7 }, (_, day) => markOn(dateOf(monday + day), today, days));
    return { monday: dateOf(monday), marks };
  });
}
