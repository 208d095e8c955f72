import type { ReactElement } from 'react';
import type { Binding } from '../input/bindings.js';
import { useLayout } from '../layout/page-layout.js';
import { accented, blankRows, muted, type Row, wrap } from '../pictures/row.js';
import { colors, refusalLook } from '../theme.js';
import { useEngine } from '../use-engine.js';
import { Rows } from './rows.js';

/** Drops whole items until the line fits: the obvious ones first, then from the end. */
function helpLine(bindings: readonly Binding[], width: number): string {
  const items = bindings.filter(({ help }) => help);
  const line = items.map(({ help }) => help).join(' · ');
  if (line.length <= width) return line;
  const leastNeeded = items.findLastIndex(({ isObvious }) => isObvious);
  return helpLine(items.toSpliced(leastNeeded, 1), width);
}

function cut(lines: readonly string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]}…`] : [...lines];
}

/** The notices share the rows, and the latest come first if there are too few. */
function noticeRows(notices: readonly string[], width: number, rows: number): Row[] {
  const shown = notices.slice(-rows);
  return shown
    .flatMap((text) =>
      cut(wrap(`${refusalLook.glyph} ${text}`, width - 1), Math.floor(rows / shown.length)),
    )
    .map((text) => [{ text, color: colors.warning }]);
}

/** The help line. A notice or a status message takes its place, so that the page keeps its height. */
export function Footer({ bindings }: { readonly bindings: readonly Binding[] }): ReactElement {
  const { width, gap } = useLayout();
  const { view } = useEngine();
  const notices = view.notices.slice(view.noticesSeen);
  const rows =
    notices.length > 0
      ? noticeRows(notices, width, 1 + gap)
      : [[view.statusMessage ? accented(view.statusMessage) : muted(helpLine(bindings, width))]];
  return <Rows rows={[...blankRows(1 + gap - rows.length), ...rows]} />;
}
