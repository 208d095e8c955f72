import { clipEntry, isTooLong } from '../../engine/round/entry.js';
import { printable } from '../../engine/round/text.js';
import type { Key } from '../../terminal/keys.js';

/** An entry, split at the caret. */
export type Line = { readonly before: string; readonly after: string };

const segmenter = new Intl.Segmenter();

/** As a reader would count them: a letter with its marks is one, and so is any emoji. */
export function charactersOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** How far an edit reaches from the caret, in code units: backwards if negative. */
type Reach = (line: Line) => number;

const lengthOf = (match: RegExpExecArray | null): number => match?.[0].length ?? 0;

const characterBack: Reach = ({ before }) => -(charactersOf(before).at(-1)?.length ?? 0);
const characterOn: Reach = ({ after }) => charactersOf(after)[0]?.length ?? 0;
const wordBack: Reach = ({ before }) => -lengthOf(/[^\s\p{P}\p{S}]*[\s\p{P}\p{S}]*$/u.exec(before));
const wordOn: Reach = ({ after }) => lengthOf(/^[\s\p{P}\p{S}]*[^\s\p{P}\p{S}]*/u.exec(after));
const toSpace: Reach = ({ before }) => -lengthOf(/\S*\s*$/.exec(before));
const toStart: Reach = ({ before }) => -before.length;
const toEnd: Reach = ({ after }) => after.length;

type Reaches = Readonly<Partial<Record<Key['name'], Reach>>>;

const moves: Reaches = {
  left: characterBack,
  right: characterOn,
  'word-left': wordBack,
  'word-right': wordOn,
  home: toStart,
  end: toEnd,
};

const deletions: Reaches = {
  backspace: characterBack,
  delete: characterOn,
  'ctrl+d': characterOn,
  'alt+backspace': wordBack,
  'ctrl+w': toSpace,
  'ctrl+u': toStart,
  'ctrl+k': toEnd,
};

/** The line after one of a shell's editing keys, or undefined for any other key. */
export function edited(line: Line, { name }: Key): Line | undefined {
  const reach = (moves[name] ?? deletions[name])?.(line);
  if (reach === undefined) return undefined;
  const text = line.before + line.after;
  const caret = line.before.length;
  const target = caret + reach;
  if (moves[name]) return { before: text.slice(0, target), after: text.slice(target) };
  // The end of an over-long entry is gone, so there is no stepping back through it.
  if (isTooLong(text)) return { before: '', after: '' };
  return {
    before: text.slice(0, Math.min(caret, target)),
    after: text.slice(Math.max(caret, target)),
  };
}

/** Outside text, made fit for a field. */
export function fieldText(text: string): string {
  return printable(clipEntry(text).replaceAll('\t', ' '));
}

export function withInserted({ before, after }: Line, text: string): Line {
  return isTooLong(before + after)
    ? { before, after }
    : { before: before + fieldText(text), after };
}
