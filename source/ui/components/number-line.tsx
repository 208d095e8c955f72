import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Split } from '../../engine/coach/split.js';
import { commentaryOn } from '../../engine/coach/twists/table.js';
import type { Board } from '../../engine/round/board.js';
import { countIn } from '../../engine/round/range.js';
import { outcomeOf } from '../../engine/round/round.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { firstToFit, numbersText } from '../../engine/round/text.js';
import { shrinkOrder, useLayout } from '../layout.js';
import { barLooks } from '../pictures/bar.js';
import { type Marks, numberLinePicture } from '../pictures/number-line.js';
import { colors } from '../theme.js';

const columnGap = 3;

type SplitProps = { readonly split: Split; readonly column: number };

/** Each side's words go under its own stretch of the line. Each takes a row before it is shortened. */
function SplitSides({ split: { lower, higher }, column }: SplitProps): ReactElement {
  const { width } = useLayout();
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

function Captions({ board, isGrid }: CaptionProps): ReactElement {
  const { width, isLarge } = useLayout();
  const captions = commentaryOn(board).captions?.(board) ?? [];
  const marks = isGrid
    ? { fitting: '', doubtful: '( ) ' }
    : { fitting: `${barLooks.possible.glyph} `, doubtful: `${barLooks.doubtful.glyph} ` };
  const isLoneBar = isLarge && !isGrid && captions.length === 0 && !outcomeOf(board);
  const full = captions.map(({ texts }) => `( ) ${texts[0]}`).join(' ');
  const wording = full.length <= width ? 0 : -1;
  return (
    <Box flexShrink={0} minHeight={1} flexWrap="wrap" justifyContent="center" columnGap={columnGap}>
      {captions.map(({ kind, texts }) => (
        <Text key={texts[0]} color={kind === 'doubtful' ? barLooks.doubtful.color : colors.accent}>
          {kind && marks[kind]}
          {texts.at(wording)}
        </Text>
      ))}
      {isLoneBar && (
        <Text color={colors.muted}>
          {numbersText(countIn(candidatesOf(board).all))} still possible
        </Text>
      )}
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
  const { width, gridRows, isTall } = useLayout();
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
