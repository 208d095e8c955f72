import { isDeepStrictEqual } from 'node:util';
import { Box, type DOMElement, measureElement, Text } from 'ink';
import {
  Children,
  type ReactElement,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Section } from '../../engine/round/text.js';
import type { Binding } from '../input/bindings.js';
import { colors } from '../theme.js';
import { usePlan } from '../use-plan.js';
import { BoxlessPage } from './boxless-page.js';
import { Prose } from './prose.js';

export function Heading({ children }: { readonly children: string }): ReactElement {
  return (
    <Text bold color={colors.accent} wrap="truncate">
      {children}
    </Text>
  );
}

export function TextSection({ heading, lines }: Section): ReactElement {
  return (
    <>
      <Heading>{heading}</Heading>
      <Prose>{lines.join('\n')}</Prose>
    </>
  );
}

/** The row at which each section starts, counting the blank rows between, and then the end. */
function startsIn(column: DOMElement | null): number[] {
  const starts = [0];
  let row = 0;
  for (const section of column?.childNodes ?? []) {
    row += measureElement(section as DOMElement).height + 1;
    starts.push(row);
  }
  return starts;
}

type Props = {
  readonly title: string;
  /** These are tried before the keys that scroll. */
  readonly bindings?: readonly Binding[];
  /** Each child is a section, whose first row is its heading. */
  readonly children: ReactNode;
};

export function ScrollingPage({ title, bindings = [], children }: Props): ReactElement {
  const { height, textWidth, align } = usePlan();
  const column = useRef<DOMElement>(null);
  const [starts, setStarts] = useState([0]);
  const [wantedTop, setTop] = useState(0);
  useLayoutEffect(() => {
    const measured = startsIn(column.current);
    if (!isDeepStrictEqual(measured, starts)) setStarts(measured);
  });

  const total = (starts.at(-1) ?? 0) - 1;
  const windowRows = height - 1;
  const lastTop = Math.max(0, total - windowRows);
  const top = Math.min(wantedTop, lastTop);
  // A heading that would end the page is left for the next, with the text that it heads.
  const shown = starts.includes(top + windowRows - 1) ? windowRows - 1 : windowRows;
  const below = total - top - shown;
  const scroll = (by: number): void => setTop(Math.max(0, Math.min(top + by, lastTop)));
  const canScroll = lastTop > 0;
  const scrolling: Binding[] = [
    { keys: ['up'], character: 'k', isEnabled: canScroll, onPress: () => scroll(-1) },
    {
      keys: ['down'],
      character: 'j',
      help: '↑↓ scroll',
      isEnabled: canScroll,
      onPress: () => scroll(1),
    },
    { keys: ['pageup', 'left'], isEnabled: canScroll, onPress: () => scroll(-shown) },
    {
      keys: ['pagedown', 'right'],
      character: ' ',
      help: 'space page',
      isObvious: true,
      isEnabled: top < lastTop,
      onPress: () => scroll(shown),
    },
  ];

  return (
    <BoxlessPage title={title} isCentred bindings={[...bindings, ...scrolling]}>
      <Box
        width={textWidth}
        height={shown}
        marginBottom={windowRows - shown}
        flexDirection="column"
        alignItems={align}
        justifyContent={canScroll ? 'flex-start' : align}
        overflowY="hidden"
      >
        <Box ref={column} marginTop={-top} flexShrink={0} flexDirection="column" rowGap={1}>
          {Children.map(
            children,
            (section) => section && <Box flexDirection="column">{section}</Box>,
          )}
        </Box>
      </Box>
      <Box width={textWidth} height={1}>
        <Text color={colors.accent}>
          {top > 0 && `↑ ${top} more  `}
          {below > 0 && `↓ ${below} more`}
        </Text>
      </Box>
    </BoxlessPage>
  );
}
