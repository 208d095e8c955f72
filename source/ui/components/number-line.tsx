import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Split } from '../../engine/coach/split.js';
import { commentaryOn } from '../../engine/coach/twists/table.js';
import type { Board } from '../../engine/round/board.js';
import { firstToFit } from '../../engine/round/text.js';
import { useLayout } from '../layout.js';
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

type CaptionProps = { readonly board: Board; readonly hasNumerals: boolean };

function Captions({ board, hasNumerals }: CaptionProps): ReactElement {
  const captions = commentaryOn(board).captions?.(board) ?? [];
  const marks = hasNumerals
    ? { fitting: '', doubtful: '( ) ' }
    : { fitting: `${barLooks.possible.glyph} `, doubtful: `${barLooks.doubtful.glyph} ` };
  const full = captions.map(({ texts }) => `( ) ${texts[0]}`).join(' ');
  const wording = full.length <= useLayout().width ? 0 : -1;
  return (
    <Box flexShrink={0} minHeight={1} flexWrap="wrap" justifyContent="center" columnGap={columnGap}>
      {captions.map(({ kind, texts }) => (
        <Text key={texts[0]} color={kind === 'doubtful' ? barLooks.doubtful.color : colors.accent}>
          {kind && marks[kind]}
          {texts.at(wording)}
        </Text>
      ))}
    </Box>
  );
}

type Props = Marks & {
  readonly board: Board;
  /** How the pointer divides the line. It takes the place of the captions. */
  readonly split?: Split;
};

export function NumberLine({ board, split, ...marks }: Props): ReactElement | null {
  const { width } = useLayout();
  const line = numberLinePicture(board, marks, width);
  if (!line) return null;
  return (
    <>
      {/* When rows run short this shrinks first, since the words say all that it shows. */}
      <Box flexShrink={1000} flexDirection="column" overflowY="hidden">
        <Box flexShrink={0}>
          <Text>{line.text}</Text>
        </Box>
        {!split && <Captions board={board} hasNumerals={line.hasNumerals} />}
      </Box>
      {split && <SplitSides split={split} column={line.columnOf(marks.pointer ?? 0)} />}
    </>
  );
}
