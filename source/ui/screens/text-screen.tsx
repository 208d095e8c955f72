import { type ReactElement, useState } from 'react';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { Rows } from '../components/rows.js';
import type { Binding } from '../input/bindings.js';
import { doneBindings } from '../input/bindings.js';
import { type Layout, useLayout } from '../layout/page-layout.js';
import type { Row } from '../pictures/row.js';
import { blankRows } from '../pictures/row.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';

type Props = {
  readonly title: string;
  readonly rows: readonly Row[];
  /** Tried before the keys that scroll. */
  readonly bindings?: readonly Binding[];
};

/** The last row is the scroll mark's. */
export function rowsPerPage({ height }: Layout): number {
  return height - 1;
}

/** A heading that would end the page is left for the next, with the text that it heads. */
function pageOf(rows: readonly Row[], top: number, most: number): readonly Row[] {
  const page = rows.slice(top, top + most);
  const isStranded = top + most < rows.length && page.at(-1)?.[0]?.isHeading;
  return isStranded ? page.slice(0, -1) : page;
}

function scrollMark(above: number, below: number): Row {
  const marks = [above > 0 && `↑ ${above} more`, below > 0 && `↓ ${below} more`].filter(Boolean);
  return [{ text: marks.join('  '), color: colors.accent }];
}

/** A page of text that scrolls. */
export function TextScreen({ title, rows, bindings = [] }: Props): ReactElement {
  const engine = useEngine();
  const layout = useLayout();
  const [wantedTop, setTop] = useState(0);
  const shown = Math.min(rows.length, rowsPerPage(layout));
  const lastTop = rows.length - shown;
  const top = Math.min(wantedTop, lastTop);
  const page = pageOf(rows, top, shown);
  const scroll = (by: number) => (): void => setTop(Math.max(0, Math.min(top + by, lastTop)));

  return (
    <Page
      header={<Header title={title} />}
      bindings={[
        ...bindings,
        { keys: ['up'], characters: 'k', onPress: scroll(-1) },
        { keys: ['down'], characters: 'j', onPress: scroll(1) },
        { keys: ['pageup', 'left'], onPress: scroll(-shown) },
        { keys: ['pagedown', 'right'], characters: ' ', onPress: scroll(page.length) },
        ...(lastTop > 0 ? [{ help: '↑↓ scroll' }, { help: 'space page', isObvious: true }] : []),
        ...doneBindings(engine),
      ]}
    >
      <Rows
        rows={[
          ...page,
          ...blankRows(shown - page.length),
          scrollMark(top, rows.length - top - page.length),
        ]}
      />
    </Page>
  );
}
