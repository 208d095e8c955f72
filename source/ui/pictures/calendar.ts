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

function legendRow(words: Partial<Record<DayMark, string>>): string {
  const items = Object.entries(words).map(
    ([mark, word]) => `${dayLooks[mark as DayMark].glyph} ${word}`,
  );
  return paint(items.join('  ').padStart(calendarWidth), colors.muted);
}

export function calendarPicture({ today, days }: Progress): string {
  return [
    paint(weekdays, colors.muted),
    ...recentWeeks(today, days, weeksShown).map(weekRow),
    legendRow({ won: 'won', lost: 'lost', begun: 'begun' }),
    legendRow({ missed: 'not played', today: 'today' }),
  ].join('\n');
}
