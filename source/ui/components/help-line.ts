import { firstToFit, type Wordings } from '../../engine/round/text.js';
import { refusalLook } from '../theme.js';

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

const warningLead = `${refusalLook.glyph} `;

/** The fullest wording that fits, and a count of any other warnings that are waiting. */
export function warningText(texts: Wordings, others: number, width: number): string {
  const room = width - warningLead.length;
  const briefest = texts.at(-1) ?? '';
  const counts = others > 0 ? [` (+${others} more)`, ` (+${others})`] : [];
  const count = firstToFit(counts, room - briefest.length);
  return warningLead + firstToFit(texts, room - count.length) + count;
}
