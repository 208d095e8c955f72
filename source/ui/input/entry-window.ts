import stringWidth from 'fast-string-width';
import type { Frame } from '../../terminal/painter.js';

/** ink-text-input draws its cursor in inverse video, which nothing else in the game uses. */
const caretMarks = { start: '\x1b[7m', end: '\x1b[27m' } as const;

function firstWithin(characters: readonly string[], width: number): string[] {
  const kept: string[] = [];
  let used = 0;
  for (const character of characters) {
    used += stringWidth(character);
    if (used > width) break;
    kept.push(character);
  }
  return kept;
}

export function lastWithin(text: string, width: number): string {
  const lastFirst = [...text].reverse();
  return firstWithin(lastFirst, width).reverse().join('');
}

/** Cuts what ink-text-input drew to fit around its cursor, which at the end is drawn as `_`. */
export function entryWindow(drawn: string, width: number): string {
  const [before = '', fromCaret] = drawn.split(caretMarks.start);
  if (fromCaret === undefined) return lastWithin(before, width);
  const after = fromCaret.replace(caretMarks.end, '').replace(/^ $/, '_');
  // Up to a third of the window is kept for the text from the cursor on.
  const keptForAfter = Math.min(stringWidth(after), Math.floor(width / 3));
  const start = lastWithin(before, width - keptForAfter);
  const [atCaret = '', ...rest] = firstWithin([...after], width - stringWidth(start));
  return start + caretMarks.start + atCaret + caretMarks.end + rest.join('');
}

/** Swaps the drawn cursor for the terminal's own, which input methods and magnifiers follow. */
export function withRealCaret(frame: string): Pick<Frame, 'text' | 'caret'> {
  const [before = '', after] = frame.split(caretMarks.start);
  if (after === undefined) return { text: frame, caret: undefined };
  const lines = before.split('\n');
  return {
    text: before + after.replace(caretMarks.end, ''),
    caret: { x: stringWidth(lines.at(-1) ?? ''), y: lines.length - 1 },
  };
}
