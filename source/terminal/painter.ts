export type Size = { readonly columns: number; readonly rows: number };

/** Lines of styled text, none wider than `width`. */
export type Frame = { readonly text: string; readonly width: number };

/** What each row of the screen shows when the frame is centred on it. */
export function centre({ text, width }: Frame, { columns, rows }: Size): string[] {
  const lines = text.split('\n');
  const top = Math.max(0, Math.floor((rows - lines.length) / 2));
  const margin = ' '.repeat(Math.max(0, Math.floor((columns - width) / 2)));
  return Array.from({ length: rows }, (_, row) => {
    const line = lines[row - top];
    return line ? margin + line : '';
  });
}

/**
 * The output that turns one screen into the next. It rewrites single rows and never scrolls or
 * clears, so it cannot touch the scrollback.
 */
export function repaint(shown: readonly string[], wanted: readonly string[]): string {
  const changes = wanted
    .map((line, row) => (line === shown[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${line}`))
    .join('');
  // Terminals that know synchronised output show the rows at once; the others ignore the request.
  return changes && `\x1b[?2026h${changes}\x1b[?2026l`;
}
