import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Run } from '../../engine/flow/state.js';
import type { Board } from '../../engine/round/board.js';
import { scoreText } from '../../engine/round/scoring.js';
import { useLayout } from '../layout/page-layout.js';
import { useEngine } from '../use-engine.js';

export function RunLine({
  run,
  board,
}: {
  readonly run: Run;
  readonly board: Board;
}): ReactElement {
  const { width } = useLayout();
  const { highScore } = useEngine().view.records;
  const figures = [
    `Score ${run.score.points}`,
    `Games ${run.score.games}`,
    `Attempts ${board.turns.length}`,
  ];
  const short = [...figures, `High ${highScore?.points ?? '-'}`];
  const lines = [
    [...figures, `High score ${highScore ? scoreText(highScore) : 'none yet'}`].join('  '),
    short.join('  '),
  ];
  return <Text>{lines.find((line) => line.length <= width) ?? short.join(' ')}</Text>;
}
