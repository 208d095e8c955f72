import { type DayMark, recentWeeks, type Week } from '../../engine/modes/daily.js';
import type { Progress } from '../../engine/records/stats.js';
import { answerLooks, colors, type Look, lossLook, paint } from '../theme.js';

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

function weekRow({ monday, marks }: Week): string {
  const [, month = 1, day] = monday.split('-').map(Number);
  const label = paint(`${months[month - 1]} ${String(day).padStart(2)}`, colors.muted);
  const days = marks.map((mark) => paint(dayLooks[mark].glyph, dayLooks[mark].color));
  return [label, ...days].join('  ');
}

export function calendarPicture({ today, days }: Progress): string {
  const legend = (['won', 'lost', 'begun'] as const).map(
    (mark) => `${dayLooks[mark].glyph} ${mark}`,
  );
  return [
    paint(weekdays, colors.muted),
    ...recentWeeks(today, days, weeksShown).map(weekRow),
    paint(legend.join('  ').padStart(calendarWidth), colors.muted),
  ].join('\n');
}
