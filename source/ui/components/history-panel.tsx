import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Remark, Review } from '../../engine/coach/review.js';
import { type Board, boardAfter } from '../../engine/round/board.js';
import { countIn, numbersIn, type Range, sizeOf } from '../../engine/round/range.js';
import { pointsFor, pointsText } from '../../engine/round/scoring.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { firstToFit, numbersText } from '../../engine/round/text.js';
import { borderColumns, useLayout } from '../layout.js';
import { barPicture, candidateLayers, pointerGlyph, spanOf } from '../pictures/bar.js';
import { answerLooks, colors, toneColors } from '../theme.js';

type Props = { readonly board: Board; readonly review?: Review };

type SlotProps = Props & { readonly ordinal: number };

const slots = 5;
const columnGap = 2;
const shortestBar = 12;
const briefRemark = 24;
/** A remark is told at more length only while its row keeps this many columns for the rest. */
const besideLongRemark = 64;
/** Three cells of this width fit across the smallest page. */
const slotCell = 13;
/** With fewer rows than this on the page, the slots stand side by side. */
const fewestRowsForList = 13;

/** Picks the five slots to show: any guesses that the review names, and then the latest ones. */
function ordinalsOf({ board, review }: Props): number[] {
  const last = Math.max(slots, board.turns.length);
  const latest = numbersIn({ min: last - slots + 1, max: last }).reverse();
  const wanted = new Set([...(review?.keyOrdinals ?? []), ...latest]);
  return [...wanted].slice(0, slots).sort((a, b) => a - b);
}

/**
 * The bars zoom in as rows scroll away, so that five halvings are a funnel at any depth. An early
 * row that the review keeps in view has no say in that.
 */
function scaleOf(board: Board, ordinals: readonly number[]): Range {
  const firstUnbroken = ordinals.findLast((ordinal) => !ordinals.includes(ordinal - 1)) ?? 1;
  return spanOf(boardAfter(board, firstUnbroken - 1));
}

function remarkAt({ review, ordinal }: SlotProps): Remark | undefined {
  return review?.rows[ordinal - 1]?.remark;
}

function widthsOf({ rules, turns }: Board): { ordinal: number; guess: number; slot: number } {
  // A round with no limit has room for a tenth guess from the start, so that its rows hold still.
  const ordinal = String(rules.guesses ?? Math.max(10, turns.length)).length;
  const guess = Math.max(3, String(rules.max).length);
  return { ordinal, guess, slot: ordinal + ' '.length + guess + ' ▲'.length };
}

/** A guess with its answer, or else what a win there is worth. A slot beyond the limit is blank. */
function Slot({ board, ordinal, review }: SlotProps): ReactElement {
  const isSideBySide = useLayout().height < fewestRowsForList;
  const widths = widthsOf(board);
  const turn = board.turns[ordinal - 1];
  const label = String(ordinal).padStart(widths.ordinal);
  const { guesses, points } = board.rules;
  if (ordinal > (guesses ?? ordinal)) return <Text> </Text>;
  if (!turn) {
    const worth = points && !review && pointsFor(points, ordinal);
    const prize = worth && (isSideBySide ? `(win: +${worth})` : ` win here: ${pointsText(worth)}`);
    return <Text color={colors.muted}>{`${label} ${prize || '·'.padStart(widths.guess)}`}</Text>;
  }
  const { glyph, color } = answerLooks[turn.answer];
  return (
    <Text>
      <Text color={colors.muted}>{label}</Text>{' '}
      <Text bold>{String(turn.guess).padStart(widths.guess)}</Text>{' '}
      <Text color={color}>{glyph}</Text>
    </Text>
  );
}

type RowProps = SlotProps & {
  readonly width: number;
  /** The numbers that every bar spans. */
  readonly range: Range;
  /** The most numbers that any row leaves. */
  readonly mostLeft: number;
  readonly remarkWidth: number;
};

/** Each row draws what its guess left, so a good round is a funnel and counting up is a wall. */
function Row({ width, range, mostLeft, remarkWidth, ...props }: RowProps): ReactElement {
  const { board, ordinal } = props;
  const { isRoomy } = useLayout();
  const turn = board.turns[ordinal - 1];
  if (!turn) return <Slot {...props} />;
  const left = candidatesOf(boardAfter(board, ordinal));
  const pointer = { value: turn.guess, glyph: pointerGlyph, color: colors.higher };
  const strip = { range, layers: candidateLayers(left), pointer };
  const remark = remarkAt(props);
  const leftText = (count: number): string =>
    `${isRoomy && !remark ? numbersText(count) : count} left`;
  const count = turn.answer === 'correct' ? 'found' : leftText(countIn(left.all));
  const countWidth = leftText(Math.max(2, mostLeft)).length;

  // A narrow row has the bar or the remark.
  const afterSlot = width - widthsOf(board).slot - columnGap;
  const barLength = afterSlot - countWidth - columnGap - (remark ? remarkWidth + columnGap : 0);
  const hasBar = barLength >= shortestBar;

  return (
    <Box columnGap={columnGap}>
      <Slot {...props} />
      {hasBar && <Text>{barPicture(strip, barLength)}</Text>}
      {(hasBar || !remark) && <Text>{count.padStart(countWidth)}</Text>}
      {remark && (
        <Text color={toneColors[remark.tone]} wrap="truncate">
          {firstToFit(remark.texts, hasBar ? remarkWidth : afterSlot)}
        </Text>
      )}
    </Box>
  );
}

export function HistoryPanel(props: Props): ReactElement {
  const { width, height, isRoomy, isTall } = useLayout();
  const ordinals = ordinalsOf(props);
  if (height < fewestRowsForList) {
    const cell = Math.max(slotCell, widthsOf(props.board).slot + columnGap);
    return (
      <Box flexShrink={0} flexWrap="wrap">
        {ordinals.map((ordinal) => (
          <Box key={ordinal} width={cell}>
            <Slot {...props} ordinal={ordinal} />
          </Box>
        ))}
      </Box>
    );
  }

  const played = props.board.turns.length;
  const title = played > slots ? `History, ${slots} of ${played} guesses` : 'History';
  const remarks = ordinals.map((ordinal) => remarkAt({ ...props, ordinal })?.texts ?? []);
  const range = scaleOf(props.board, ordinals);
  const isZoomed = sizeOf(range) < sizeOf(props.board.rules);
  const scale = isZoomed && `bars: ${range.min} to ${range.max}`;
  const longestRemark = Math.max(briefRemark, width - besideLongRemark);
  const columns = {
    width: isRoomy ? width - borderColumns : width,
    range,
    mostLeft: sizeOf(spanOf(boardAfter(props.board, Math.min(...ordinals) - 1))),
    remarkWidth: Math.max(...remarks.map((texts) => firstToFit(texts, longestRemark).length)),
  };
  const rows = ordinals.map((ordinal) => (
    <Row key={ordinal} {...props} {...columns} ordinal={ordinal} />
  ));
  if (!isRoomy) {
    return (
      <>
        {/* With no border to stand on, the scale takes a row while one is spare. */}
        <Box flexShrink={1_000_000} justifyContent="flex-end" overflowY="hidden">
          <Text color={colors.muted}>{scale}</Text>
        </Box>
        <Box flexShrink={0} flexDirection="column">
          {rows}
        </Box>
      </>
    );
  }
  return (
    <Box
      flexShrink={0}
      flexDirection="column"
      borderStyle="round"
      borderColor={colors.muted}
      paddingX={1}
    >
      <Box marginTop={-1} marginX={-1} justifyContent="space-between">
        <Text color={colors.muted}> {title} </Text>
        {scale && <Text color={colors.muted}> {scale} </Text>}
      </Box>
      <Box flexDirection="column" rowGap={isTall ? 1 : 0}>
        {rows}
      </Box>
    </Box>
  );
}
