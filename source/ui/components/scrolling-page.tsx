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
import { counted, type Section } from '../../engine/round/text.js';
import type { Binding } from '../input/bindings.js';
import { type Move, moveBindings } from '../input/moves.js';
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

/** A place in the text, which stays the same when a resize wraps the text anew. */
type Place = { readonly section: number; readonly shareOfIt: number };

function placeOf(row: number, starts: readonly number[]): Place {
  const section = starts.findLastIndex((start) => start <= row);
  const [start = 0, end = start + 1] = starts.slice(section);
  return { section, shareOfIt: (row - start) / (end - start) };
}

function rowOf({ section, shareOfIt }: Place, starts: readonly number[]): number {
  const [start = 0, end = start] = starts.slice(section);
  return start + Math.round(shareOfIt * (end - start));
}

/** How far a move scrolls. */
function rowsBy(move: Move, page: number, whole: number): number {
  const rows: Record<Move, number> = {
    up: -1,
    down: 1,
    left: -page,
    right: page,
    pageUp: -page,
    pageDown: page,
    first: -whole,
    last: whole,
  };
  return rows[move];
}

/** A section whose content ← and → change. */
type Turnable = {
  readonly section: number;
  readonly help: string;
  readonly onTurn: (by: number) => void;
};

type Props = {
  readonly title: string;
  /** Without this, ← and → turn the page. */
  readonly turnable?: Turnable;
  /** Each child is a section, whose first row is its heading. */
  readonly children: ReactNode;
};

export function ScrollingPage({ title, turnable, children }: Props): ReactElement {
  const { height, textWidth, align } = usePlan();
  const column = useRef<DOMElement>(null);
  const [starts, setStarts] = useState([0]);
  const [place, setPlace] = useState<Place>({ section: 0, shareOfIt: 0 });
  useLayoutEffect(() => {
    const measured = startsIn(column.current);
    if (!isDeepStrictEqual(measured, starts)) setStarts(measured);
  });

  const total = (starts.at(-1) ?? 0) - 1;
  const windowRows = height - 1;
  const lastTop = Math.max(0, total - windowRows);
  const top = Math.min(rowOf(place, starts), lastTop);
  // A heading that would end the page is left for the next, with the text that it heads.
  const shown = starts.includes(top + windowRows - 1) ? windowRows - 1 : windowRows;
  const below = total - top - shown;
  const canScroll = lastTop > 0;

  function scrollTo(row: number): void {
    setPlace(placeOf(Math.max(0, Math.min(row, lastTop)), starts));
  }

  /** A section that changes is brought into view, or the key would seem to do nothing. */
  function turn({ section, onTurn }: Turnable, by: number): void {
    const [start = 0, next = 0] = starts.slice(section);
    if (start < top || next - 1 > top + shown) scrollTo(start);
    onTurn(by);
  }

  function onMove(move: Move): void {
    if (turnable && move === 'left') turn(turnable, -1);
    else if (turnable && move === 'right') turn(turnable, 1);
    else scrollTo(top + rowsBy(move, shown, total));
  }

  const bindings: Binding[] = [
    ...moveBindings(onMove, {
      down: { help: '↑↓ scroll', isEnabled: canScroll },
      up: { isEnabled: canScroll },
      right: { help: turnable?.help },
    }),
    {
      keys: [],
      character: ' ',
      help: 'space page',
      isObvious: true,
      isEnabled: top < lastTop,
      onPress: () => onMove('pageDown'),
    },
  ];

  return (
    <BoxlessPage title={title} isCentred bindings={bindings}>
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
          {top > 0 && `↑ ${counted(top, 'line')} above   `}
          {below > 0 && `↓ ${counted(below, 'line')} below`}
        </Text>
      </Box>
    </BoxlessPage>
  );
}
