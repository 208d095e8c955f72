import wrapAnsi from 'wrap-ansi';
import { refusalLook } from '../theme.js';

export type HelpItem = {
  readonly text: string;
  /** When the line is too long, the obvious items go first, and the way out never does. */
  readonly rank: 'obvious' | 'usual' | 'way-out';
};

export const helpSeparator = ' · ';

function joined(items: readonly HelpItem[]): string {
  return items.map(({ text }) => text).join(helpSeparator);
}

export function wayOutIn(items: readonly HelpItem[]): string {
  return joined(items.filter(({ rank }) => rank === 'way-out'));
}

/** Drops whole items, from the end of each rank, until the line fits. */
export function helpLine(items: readonly HelpItem[], width: number): string {
  const line = joined(items);
  const leastNeeded =
    items.findLast(({ rank }) => rank === 'obvious') ??
    items.findLast(({ rank }) => rank === 'usual');
  if (line.length <= width || !leastNeeded) return line;
  const kept = items.filter((item) => item !== leastNeeded);
  return helpLine(kept, width);
}

const cutMark = '…';

/** The columns that a warning's glyph and the mark of a cut take. */
export const warningColumns = `${refusalLook.glyph} ${cutMark}`.length;

/** The warnings share the rows, and the latest are kept if there are too few. */
export function warningsText(warnings: readonly string[], width: number, rows: number): string {
  const shown = warnings.slice(-rows);
  const rowsEach = Math.floor(rows / shown.length);
  const texts = shown.map((warning) => {
    const text = `${refusalLook.glyph} ${warning}`;
    const lines = wrapAnsi(text, width - cutMark.length, { hard: true }).split('\n');
    const kept = lines.slice(0, rowsEach).join('\n');
    return lines.length > rowsEach ? kept + cutMark : kept;
  });
  return texts.join('\n');
}
