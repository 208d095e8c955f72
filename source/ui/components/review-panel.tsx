import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { reviewOf } from '../../engine/coach/coach-text.js';
import type { Quality } from '../../engine/coach/review.js';
import type { Board } from '../../engine/round/board.js';
import { type Layout, useLayout } from '../layout.js';
import { answerLooks, colors } from '../theme.js';
import { wrap } from '../wrap.js';

const qualityColors: Record<Quality, string> = {
  best: colors.good,
  costly: colors.warning,
  'ruled-out': colors.bad,
};

/** Undefined leaves the length to the coach. */
function mostRows({ has }: Layout): number | undefined {
  if (has('long-review')) return undefined;
  if (has('full-review')) return 5;
  return has('prompt') ? 3 : 1;
}

export function ReviewPanel({ board: round }: { readonly board: Board }): ReactElement {
  const layout = useLayout();

  const { rows, tally, verdict } = reviewOf(round, mostRows(layout));
  const ordinalWidth = String(round.turns.length).length;
  const guessWidth = Math.max(3, ...rows.map(({ guess }) => String(guess).length));

  return (
    <Box flexDirection="column">
      {rows.map(({ ordinal, guess, answer, quality, remark }) => (
        <Text key={ordinal}>
          <Text color={colors.muted}>{String(ordinal).padStart(ordinalWidth)} </Text>
          {String(guess).padStart(guessWidth)}
          <Text color={answerLooks[answer].color}> {answerLooks[answer].glyph} </Text>
          <Text color={qualityColors[quality]}>{remark}</Text>
        </Text>
      ))}
      {tally && <Text color={colors.muted}>{tally}</Text>}
      <Text bold>{wrap(verdict, layout.width).join('\n')}</Text>
    </Box>
  );
}
