import stringWidth from 'fast-string-width';
import type { Frame } from '../../terminal/painter.js';
import { caretMarks } from '../pictures/entry-window.js';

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
