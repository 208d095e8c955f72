import { commentaryOn } from '../../engine/coach/twists/table.js';
import type { Run } from '../../engine/flow/state.js';
import { type Board, guessesLeft } from '../../engine/round/board.js';
import type { Score } from '../../engine/round/scoring.js';
import { guessesText } from '../../engine/round/text.js';

// Wordings for the right-hand end of a round's header, the longest first.

const mostSquares = 10;

/** Only the last of these has no noun. */
export function roundGauges(board: Board): string[] {
  const [left, limit] = [guessesLeft(board), board.rules.guesses ?? 0];
  const words = `${guessesText(left)} left`;
  const squares = limit > mostSquares ? [] : [...'■'.repeat(left).padEnd(limit, '□')];
  const guesses = [`${squares.join(' ')}  ${words}`, `${squares.join('')} ${words}`, words];
  const ration = commentaryOn(board).ration?.(board);
  if (!ration) return [...guesses, `${left} left`];
  const marks = '●'.repeat(ration.left).padEnd(ration.allowed, '○');
  return [
    ...guesses.map((each) => `${ration.name} ${marks}  ${each.trim()}`),
    `${marks} ${words}`,
    `${marks} ${left} left`,
  ];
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
