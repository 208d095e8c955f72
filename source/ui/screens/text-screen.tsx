import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Section } from '../../engine/round/section.js';
import { doneBindings } from '../bindings.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { ScrollMark } from '../components/scroll-mark.js';
import { type Layout, useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { useGame } from '../use-game.js';
import { wrap } from '../wrap.js';

type Props = { readonly title: string; readonly sections: readonly Section[] };

type Row = { readonly text: string; readonly isHeading: boolean; readonly number: number };

function rowsOf(sections: readonly Section[], width: number): Row[] {
  const body = (text: string): Omit<Row, 'number'> => ({ text, isHeading: false });
  return sections
    .flatMap(({ heading, lines }) => [
      body(''),
      { text: heading, isHeading: true },
      ...lines.flatMap((line) => wrap(line, width)).map(body),
    ])
    .slice(1)
    .map((row, number) => ({ ...row, number }));
}

const fewestFramedRows = 10;

/** Asking for more rows than there are makes the page give up its spacing and frame first. */
function rowsToShow({ height, gap, has }: Layout): number {
  const headerMarkAndHelp = 3;
  const room = height - headerMarkAndHelp - 2 * gap - (has('frame') ? 2 : 0);
  return has('borders') ? Math.max(room, fewestFramedRows) : room;
}

/** A page of text that scrolls. */
export function TextScreen({ title, sections }: Props): ReactElement {
  const game = useGame();
  const layout = useLayout();
  const [wantedTop, setTop] = useState(0);
  const rows = rowsOf(sections, layout.width);
  const shown = Math.min(rows.length, rowsToShow(layout));
  const lastTop = rows.length - shown;
  const top = Math.min(wantedTop, lastTop);
  const scroll = (by: number) => (): void => setTop(Math.max(0, Math.min(top + by, lastTop)));

  return (
    <Page
      header={<Header title={title} />}
      bindings={[
        { keys: ['up'], characters: 'k', onPress: scroll(-1) },
        { keys: ['down'], characters: 'j', onPress: scroll(1) },
        { keys: ['pageup', 'left'], onPress: scroll(-shown) },
        { keys: ['pagedown', 'right'], characters: ' ', onPress: scroll(shown) },
        ...(lastTop > 0 ? [{ help: '↑↓ scroll' }, { help: 'space page', isObvious: true }] : []),
        ...doneBindings(game),
      ]}
    >
      <Box flexDirection="column">
        {rows.slice(top, top + shown).map(({ text, isHeading, number }) => (
          <Text key={number} bold={isHeading} color={isHeading ? colors.accent : undefined}>
            {text || ' '}
          </Text>
        ))}
        <ScrollMark above={top} below={lastTop - top} />
      </Box>
    </Page>
  );
}
