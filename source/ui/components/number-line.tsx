import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Split } from '../../engine/coach/split.js';
import type { Caption } from '../../engine/coach/twists/commentary.js';
import { commentaryOn } from '../../engine/coach/twists/table.js';
import type { Board } from '../../engine/round/board.js';
import { countIn } from '../../engine/round/range.js';
import { outcomeOf } from '../../engine/round/round.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { numbersText } from '../../engine/round/text.js';
import { barLooks } from '../pictures/bar.js';
import type { Grid } from '../pictures/number-grid.js';
import { type Marks, numberLinePicture } from '../pictures/number-line.js';
import { colors, paint } from '../theme.js';
import { usePlan } from '../use-plan.js';
import type { NumbersArea } from './round-rows.js';
import { splitText } from './split-text.js';

/** How each kind of number is drawn, to stand before the words for it. */
const captionKeys = {
  grid: { fitting: '', doubtful: '( ) ' },
  bar: { fitting: `${barLooks.possible.glyph} `, doubtful: `${barLooks.doubtful.glyph} ` },
};

const captionGap = '   ';

/** The captions are all in full if they fit so, and otherwise all brief. */
function captionsText(captions: readonly Caption[], isGrid: boolean, width: number): string {
  const keys = isGrid ? captionKeys.grid : captionKeys.bar;
  const wordedAt = (index: number): string[] =>
    captions.map(({ kind, texts }) => (kind ? keys[kind] : '') + texts.at(index));
  const texts = wordedAt(0).join(captionGap).length <= width ? wordedAt(0) : wordedAt(-1);
  const colorOf = (index: number): string =>
    captions[index]?.kind === 'doubtful' ? barLooks.doubtful.color : colors.accent;
  return texts.map((text, index) => paint(text, colorOf(index))).join(captionGap);
}

type CaptionProps = { readonly board: Board; readonly isGrid: boolean };

function Captions({ board, isGrid }: CaptionProps): ReactElement | undefined {
  const { gridWidth, gridRows } = usePlan();
  if (outcomeOf(board)) return undefined;
  const captions = commentaryOn(board).captions?.(board) ?? [];
  if (captions.length > 0)
    return <Text wrap="truncate">{captionsText(captions, isGrid, gridWidth)}</Text>;
  // In rows that were kept for a grid, a bar with no words would look lost.
  if (isGrid || gridRows === 1) return undefined;
  const numbersLeft = countIn(candidatesOf(board).all);
  return <Text color={colors.muted}>{numbersText(numbersLeft)} still possible</Text>;
}

export type NumbersPlace = { readonly area: NumbersArea; readonly grid?: Grid };

type Props = NumbersPlace &
  Omit<Marks, 'isSplit'> & {
    readonly board: Board;
    /** How the pointer divides the numbers. It takes the place of the captions. */
    readonly split?: Split;
  };

/** The numbers that are left, and the words under them. */
export function NumberLine({ board, area, grid, split, advised, pointer }: Props): ReactElement {
  const plan = usePlan();
  const width = grid ? plan.gridWidth : plan.width;
  const marks = { advised, pointer, isSplit: Boolean(split) };
  const { text, sides } = numberLinePicture(board, marks, { grid, width });
  const rowsUnder = area.rows - area.pictureRows;
  // The split says all that the picture shows, so where only one of them fits, it is the split.
  const isDrawn = rowsUnder >= (split ? 1 : 0);
  const rowsForWords = isDrawn ? rowsUnder : area.rows;

  return (
    <Box width={width} alignSelf="center" flexDirection="column">
      {isDrawn && (
        <Box marginTop={area.margins.top} marginBottom={area.margins.bottom}>
          <Text>{text}</Text>
        </Box>
      )}
      {split && <Text>{splitText(split, sides, { width, rows: rowsForWords })}</Text>}
      {!split && rowsUnder > 0 && (
        <Box justifyContent="center">
          <Captions board={board} isGrid={Boolean(grid)} />
        </Box>
      )}
    </Box>
  );
}
