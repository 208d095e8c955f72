import { dailyStreak } from '../../engine/modes/daily-round.js';
import { type DayMark, recentWeeks, type Week } from '../../engine/records/recent-days.js';
import type { Progress } from '../../engine/records/stats.js';
import { answerLooks, colors, type Look, lossLook } from '../theme.js';
import { heading, muted, type Row } from './row.js';

const dayLooks: Record<DayMark, Look> = {
  won: answerLooks.correct,
  lost: lossLook,
  begun: { glyph: '◆', color: colors.warning },
  missed: { glyph: '·', color: colors.muted },
  today: { glyph: '□', color: colors.accent },
  'to-come': { glyph: ' ', color: colors.muted },
};

const months = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const weekdays = '       Mo Tu We Th Fr Sa Su';
const weeksShown = 4;

export const calendarWidth = weekdays.length;

function weekRow({ monday, marks }: Week): Row {
  const [, month = 1, day] = monday.split('-').map(Number);
  return [
    muted(`${months[month - 1]} ${String(day).padStart(2)}`),
    ...marks.map((mark) => ({ text: `  ${dayLooks[mark].glyph}`, color: dayLooks[mark].color })),
  ];
}

export function calendarRows({ today, days }: Progress): Row[] {
  const legend = (['won', 'lost', 'begun'] as const).map(
    (mark) => `${dayLooks[mark].glyph} ${mark}`,
  );
  return [
    [heading('Dailies'), { text: `  streak ${dailyStreak(today, days)}` }],
    [muted(weekdays)],
    ...recentWeeks(today, days, weeksShown).map(weekRow),
    [muted(legend.join('  ').padStart(calendarWidth))],
  ];
}
