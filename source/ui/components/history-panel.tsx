import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Review } from '../../engine/coach/review.js';
import { type Board, boardAfter } from '../../engine/round/board.js';
import { countIn, numbersIn, sizeOf } from '../../engine/round/range.js';
import { pointsFor, pointsText } from '../../engine/round/scoring.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { firstToFit, numbersText } from '../../engine/round/text.js';
import { borderColumns, useLayout } from '../layout.js';
import { barPicture, candidateLayers } from '../pictures/bar.js';
import { answerLooks, colors, toneColors } from '../theme.js';

type Props = { readonly board: Board; readonly review?: Review };

type SlotProps = Props & { readonly ordinal: number };

const slots = 5;
const columnGap = 2;
const shortestBar = 12;
const briefRemark = 24;
/** Three cells of this width fit across the smallest page. */
const gridCell = 13;
/** With fewer rows than this on the page, the slots stand side by side. */
const fewestRowsForList = 13;

/** Picks the five slots to show: any guesses that the review names, and then the latest ones. */
function ordinalsOf({ board, review }: Props): number[] {
  const last = Math.max(slots, board.turns.length);
  const latest = numbersIn({ min: last - slots + 1, max: last }).reverse();
  const wanted = new Set([...(review?.keyOrdinals ?? []), ...latest]);
  return [...wanted].slice(0, slots).sort((a, b) => a - b);
}

function widthsOf({ rules, turns }: Board): { ordinal: number; guess: number; slot: number } {
  const ordinal = String(rules.guesses ?? turns.length).length;
  const guess = Math.max(3, String(rules.max).length);
  return { ordinal, guess, slot: ordinal + ' '.length + guess + ' ▲'.length };
}

/** A guess with its answer, or else what a win there is worth. A slot beyond the limit is blank. */
function Slot({ board, ordinal, review }: SlotProps): ReactElement {
  const widths = widthsOf(board);
  const turn = board.turns[ordinal - 1];
  const label = String(ordinal).padStart(widths.ordinal);
  const { guesses, points } = board.rules;
  if (ordinal > (guesses ?? ordinal)) return <Text> </Text>;
  if (!turn) {
    const worth = points && !review ? ` ${pointsText(pointsFor(points, ordinal))}` : '·';
    return <Text color={colors.muted}>{`${label} ${worth.padStart(widths.guess)}`}</Text>;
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

/** Each row draws what its guess left, so a good round is a funnel and counting up is a wall. */
function Row({ width, ...props }: SlotProps & { readonly width: number }): ReactElement {
  const { board, ordinal, review } = props;
  const turn = board.turns[ordinal - 1];
  if (!turn) return <Slot {...props} />;
  const left = candidatesOf(boardAfter(board, ordinal));
  const strip = { range: board.rules, layers: candidateLayers(left), pointer: turn.guess };
  const count = turn.answer === 'correct' ? 'found' : numbersText(countIn(left.all));
  const countWidth = numbersText(sizeOf(board.rules)).length;
  const remark = review?.rows[ordinal - 1]?.remark;

  // Room is kept for the remarks, so the bars hold still. A narrow row has the bar or the remark.
  const afterSlot = width - widthsOf(board).slot - columnGap;
  const free = afterSlot - countWidth - columnGap;
  const besideRemark = free - briefRemark - columnGap;
  const hasBoth = besideRemark >= shortestBar;
  const hasSearch = hasBoth || !remark;
  const barLength = hasBoth ? besideRemark : free;

  return (
    <Box columnGap={columnGap}>
      <Slot {...props} />
      {hasSearch && barLength >= shortestBar && <Text>{barPicture(strip, barLength)}</Text>}
      {hasSearch && <Text>{count.padStart(countWidth)}</Text>}
      {remark && (
        <Text color={toneColors[remark.tone]} wrap="truncate">
          {firstToFit(remark.texts, hasBoth ? briefRemark : afterSlot)}
        </Text>
      )}
    </Box>
  );
}

export function HistoryPanel(props: Props): ReactElement {
  const { width, height, isRoomy } = useLayout();
  const ordinals = ordinalsOf(props);
  if (height < fewestRowsForList) {
    const cell = Math.max(gridCell, widthsOf(props.board).slot + columnGap);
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
  const rowWidth = isRoomy ? width - borderColumns : width;
  return (
    <Box
      flexShrink={0}
      flexDirection="column"
      borderStyle={isRoomy ? 'round' : undefined}
      borderColor={colors.muted}
      paddingX={isRoomy ? 1 : 0}
    >
      {isRoomy && (
        <Box marginTop={-1} marginLeft={-1}>
          <Text color={colors.muted}> {title} </Text>
        </Box>
      )}
      {ordinals.map((ordinal) => (
        <Row key={ordinal} {...props} ordinal={ordinal} width={rowWidth} />
      ))}
    </Box>
  );
}
