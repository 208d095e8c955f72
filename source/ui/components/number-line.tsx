import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Split } from '../../engine/coach/split.js';
import type { Caption } from '../../engine/coach/twists/commentary.js';
import { commentaryOn } from '../../engine/coach/twists/table.js';
import type { Board } from '../../engine/round/board.js';
import { countIn } from '../../engine/round/range.js';
import { outcomeOf } from '../../engine/round/round.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { firstToFit, numbersText } from '../../engine/round/text.js';
import { barLooks } from '../pictures/bar.js';
import { type Marks, numberLinePicture } from '../pictures/number-line.js';
import { colors } from '../theme.js';
import { shrinkOrder, usePlan } from '../use-plan.js';

const columnGap = 3;

type SplitProps = { readonly split: Split; readonly column: number };

/** Each side's words go under its own stretch of the line. Each takes a row before it is shortened. */
function SplitSides({ split: { lower, higher }, column }: SplitProps): ReactElement {
  const { width } = usePlan();
  const isOneRow = lower[0].length + columnGap + higher[0].length <= width;
  const left = firstToFit(lower, width);
  return (
    <Box flexShrink={0} flexDirection={isOneRow ? 'row' : 'column'} columnGap={columnGap}>
      <Box width={isOneRow ? column : width} minWidth={left.length} justifyContent="center">
        <Text color={colors.lower}>{left}</Text>
      </Box>
      <Box flexGrow={1} flexShrink={0} justifyContent="center">
        <Text color={colors.higher}>{firstToFit(higher, width)}</Text>
      </Box>
    </Box>
  );
}

type CaptionProps = { readonly board: Board; readonly isGrid: boolean };

/** How each kind of number is drawn, to stand before the words for it. */
const captionKeys = {
  grid: { fitting: '', doubtful: '( ) ' },
  bar: { fitting: `${barLooks.possible.glyph} `, doubtful: `${barLooks.doubtful.glyph} ` },
};

/** The captions are all in full if they fit in one row so, and otherwise all brief. */
function captionTexts(captions: readonly Caption[], width: number): string[] {
  const full = captions.map(({ texts }) => texts[0]);
  const row = full.map((text) => captionKeys.grid.doubtful + text).join(' ');
  return row.length <= width ? full : captions.map(({ texts }) => texts.at(-1) ?? texts[0]);
}

function StillPossible({ board }: { readonly board: Board }): ReactElement {
  const numbersLeft = countIn(candidatesOf(board).all);
  return <Text color={colors.muted}>{numbersText(numbersLeft)} still possible</Text>;
}

function Captions({ board, isGrid }: CaptionProps): ReactElement {
  const { width, isLarge } = usePlan();
  const captions = commentaryOn(board).captions?.(board) ?? [];
  const texts = captionTexts(captions, width);
  const keys = isGrid ? captionKeys.grid : captionKeys.bar;
  // On a large page a bar with no words would stand alone among empty rows.
  const isLoneBar = isLarge && !isGrid && captions.length === 0 && !outcomeOf(board);

  return (
    <Box flexShrink={0} minHeight={1} flexWrap="wrap" justifyContent="center" columnGap={columnGap}>
      {captions.map(({ kind }, index) => (
        <Text
          key={texts[index]}
          color={kind === 'doubtful' ? barLooks.doubtful.color : colors.accent}
        >
          {kind && keys[kind]}
          {texts[index]}
        </Text>
      ))}
      {isLoneBar && <StillPossible board={board} />}
    </Box>
  );
}

type Props = Omit<Marks, 'isSplit'> & {
  readonly board: Board;
  /** How the pointer divides the numbers. It takes the place of the captions. */
  readonly split?: Split;
};

/** The numbers stand in the middle of the rows that are kept for them, so no note can move them. */
export function NumberLine({ board, split, advised, pointer }: Props): ReactElement {
  const { width, gridRows, isTall } = usePlan();
  const marks = { advised, pointer, isSplit: Boolean(split) };
  const picture = numberLinePicture(board, marks, { width, rows: gridRows });
  const spareRows = gridRows - picture.text.split('\n').length;
  const rowsAbove = Math.floor(spareRows / 2) + (isTall ? 1 : 0);
  const rowsBelow = gridRows > 1 ? 1 : 0;

  return (
    <>
      {/* When rows run short this shrinks first, since the words say all that it shows. */}
      <Box flexShrink={shrinkOrder.early} flexDirection="column" overflowY="hidden">
        <Box flexShrink={0} marginTop={rowsAbove} marginBottom={rowsBelow}>
          <Text>{picture.text}</Text>
        </Box>
        {!split && <Captions board={board} isGrid={picture.isGrid} />}
      </Box>
      {split && pointer && <SplitSides split={split} column={picture.columnOf(pointer.value)} />}
    </>
  );
}
