import type { Run } from '../../engine/flow/state.js';
import type { Board } from '../../engine/round/board.js';
import { guessesLeft } from '../../engine/round/board.js';
import type { Score } from '../../engine/round/scoring.js';

// Wordings for the right-hand end of a round's header, the longest first.

const mostSquares = 10;

export function guessGauges(board: Board): string[] {
  const limit = board.rules.guesses ?? 0;
  const left = guessesLeft(board);
  const words = `${left} left`;
  if (limit > mostSquares) return [words];
  const squares = [...'■'.repeat(left).padEnd(limit, '□')];
  return [`${squares.join(' ')}  ${words}`, `${squares.join('')} ${words}`, words];
}

export function runGauges(
  { score }: Run,
  { turns }: Board,
  highScore: Score | undefined,
): string[] {
  const totals = `Score ${score.points}  Games ${score.games}`;
  const attempts = `Attempts ${turns.length}`;
  const high = highScore?.points ?? 0;
  return [
    `${totals}  ${attempts}  High score ${high}`,
    `${totals}  ${attempts}  High ${high}`,
    `${totals}  High ${high}`,
    totals,
  ];
}
