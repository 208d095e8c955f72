import type { Bar } from '../../engine/records/tables.js';
import { colors, paint } from '../theme.js';

/** A row for each bar, with its label before it and its count after it. */
export function chartPicture(bars: readonly Bar[], width: number): string {
  const labelWidth = Math.max(...bars.map(({ label }) => label.length));
  const most = Math.max(...bars.map(({ wins }) => wins));
  const longest = width - labelWidth - ` │ ${most}`.length;
  const rows = bars.map(({ label, wins, share }) => {
    const axis = paint(`${label.padStart(labelWidth)} │`, colors.muted);
    const bar = paint('■'.repeat(Math.ceil(longest * share)), colors.accent);
    const count = wins > 0 ? String(wins) : '';
    return `${axis}${bar} ${count}`;
  });
  return rows.join('\n');
}
