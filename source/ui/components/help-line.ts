import { refusalLook } from '../theme.js';
import { wrap } from './wrap.js';

export type HelpItem = {
  readonly text: string;
  readonly briefText?: string;
  readonly rank: 'obvious' | 'usual' | 'way-out';
};

export const helpSeparator = ' · ';

function joined(items: readonly HelpItem[]): string {
  return items.map(({ text }) => text).join(helpSeparator);
}

export function wayOutIn(items: readonly HelpItem[]): string {
  return joined(items.filter(({ rank }) => rank === 'way-out'));
}

/** The obvious items go first. Then one is shortened, and then the others go. The way out stays. */
function shortened(items: readonly HelpItem[]): readonly HelpItem[] | undefined {
  const obvious = items.findLastIndex(({ rank }) => rank === 'obvious');
  if (obvious >= 0) return items.toSpliced(obvious, 1);
  const wordy = items.find(({ briefText }) => briefText);
  if (wordy?.briefText) {
    return items.with(items.indexOf(wordy), { text: wordy.briefText, rank: wordy.rank });
  }
  const usual = items.findLastIndex(({ rank }) => rank === 'usual');
  return usual >= 0 ? items.toSpliced(usual, 1) : undefined;
}

export function helpLine(items: readonly HelpItem[], width: number): string {
  const line = joined(items);
  const fewer = line.length > width && shortened(items);
  return fewer ? helpLine(fewer, width) : line;
}

const cutMark = '…';

/** The columns that a warning's glyph and the mark of a cut take. */
export const warningColumns = `${refusalLook.glyph} ${cutMark}`.length;

/** A warning that is too long for its row is cut after a word. */
export function warningText(warning: string, width: number): string {
  const [first = '', second] = wrap(`${refusalLook.glyph} ${warning}`, width - cutMark.length);
  return second === undefined ? first : first + cutMark;
}
