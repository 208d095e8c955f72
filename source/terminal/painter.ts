export type Size = { readonly columns: number; readonly rows: number };

/** A cell, counted from zero. */
type Point = { readonly x: number; readonly y: number };

/** Lines of styled text, none wider than `width`, and the cell where typing would go. */
export type Frame = { readonly text: string; readonly width: number; readonly caret?: Point };

/** What each row of the screen shows. The cursor is hidden unless a place is given for it. */
export type Picture = { readonly lines: readonly string[]; readonly cursor?: Point };

export const unknownScreen: Picture = { lines: [] };

export function leftMargin(width: number, { columns }: Size): number {
  return Math.max(0, Math.floor((columns - width) / 2));
}

export function centre(frame: Frame, size: Size): Picture {
  const [{ text, caret }, { rows }] = [frame, size];
  const lines = text.split('\n');
  const top = Math.max(0, Math.floor((rows - lines.length) / 2));
  const left = leftMargin(frame.width, size);
  return {
    lines: Array.from({ length: rows }, (_, row) => {
      const line = lines[row - top];
      return line ? ' '.repeat(left) + line : '';
    }),
    cursor: caret && { x: left + caret.x, y: top + caret.y },
  };
}

function cursorCodes({ cursor }: Picture): string {
  return cursor ? `\x1b[${cursor.y + 1};${cursor.x + 1}H\x1b[?25h` : '';
}

/**
 * The output that turns one screen into the next. It rewrites single rows and never scrolls or
 * clears, so it cannot touch the scrollback.
 */
export function repaint(shown: Picture, wanted: Picture): string {
  const changes = wanted.lines
    .map((line, row) => (line === shown.lines[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${line}`))
    .join('');
  if (changes === '' && cursorCodes(shown) === cursorCodes(wanted)) return '';
  // Another program may have left a style on.
  const reset = shown === unknownScreen ? '\x1b[0m' : '';
  // Terminals that know synchronised output show the rows at once; the others ignore the request.
  return `\x1b[?2026h\x1b[?25l${reset}${changes}${cursorCodes(wanted)}\x1b[?2026l`;
}
