import { clipEntry, isTooLong, withAsciiDigits } from '../../engine/round/entry.js';
import { printable } from '../../engine/round/text.js';
import type { Press } from './use-keys.js';

/** An entry, split at the caret. */
export type Line = { readonly before: string; readonly after: string };

const segmenter = new Intl.Segmenter();

function asOneCodeUnit(character: string): string {
  const [base = '', ...marks] = character.normalize('NFC');
  if (base.length > 1) return /\p{Nd}/u.test(base) ? withAsciiDigits(base) : '\ufffd';
  if (/\p{L}/u.test(base)) return base;
  return marks.length > 0 || /[\p{M}\p{Cs}\p{Extended_Pictographic}]/u.test(base) ? '\ufffd' : base;
}

/**
 * Makes typed or pasted text fit for a field. ink-text-input steps by code units, and terminals
 * disagree on the width of emoji and of letters with marks. So each character becomes one code
 * unit: a letter loses the marks that do not compose, and an emoji gets a stand-in.
 */
export function asFieldText(text: string): string {
  const safe = printable(clipEntry(text).replaceAll('\t', ' '));
  if (/^[ -~]*$/.test(safe)) return safe;
  return Array.from(segmenter.segment(safe), ({ segment }) => asOneCodeUnit(segment)).join('');
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Whether to leave the key to ink-text-input, which would step past either end of the line. */
export function isForTextInput({ before, after }: Line, { name }: Press): boolean {
  if (name === 'left') return before !== '';
  if (name === 'right') return after !== '';
  if (name === 'backspace') return !isTooLong(before + after);
  return name === 'text' || name === 'enter';
}

/** Applies one of the shell's editing keys that ink-text-input lacks. Other keys change nothing. */
export function edited({ before, after }: Line, { name }: Press): Line {
  // An over-long entry has lost its end, so deleting any of it clears it all.
  const shortened = (line: Line): Line =>
    isTooLong(before + after) ? { before: '', after: '' } : line;
  switch (name) {
    case 'home':
    case 'ctrl+a':
      return { before: '', after: before + after };
    case 'end':
    case 'ctrl+e':
      return { before: before + after, after: '' };
    case 'delete':
    case 'ctrl+d':
      return shortened({ before, after: after.slice(1) });
    case 'backspace':
    case 'ctrl+u':
      return shortened({ before: '', after });
    case 'ctrl+w':
      return shortened({ before: before.replace(/\S*\s*$/, ''), after });
    default:
      return { before, after };
  }
}
