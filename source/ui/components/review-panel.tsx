import { Text } from 'ink';
import type { ReactElement } from 'react';
import { reviewOf } from '../../engine/coach/review.js';
import type { Board } from '../../engine/round/board.js';
import { useLayout } from '../layout.js';

export function ReviewPanel({ board }: { readonly board: Board }): ReactElement {
  const { has } = useLayout();
  const { lines } = reviewOf(board);
  return <Text>{(has('full-review') ? lines : lines.slice(-1)).join('\n')}</Text>;
}
