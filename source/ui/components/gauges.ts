import type { Run } from '../../engine/flow/state.js';
import type { Board } from '../../engine/round/board.js';
import { guessesLeft } from '../../engine/round/board.js';
import type { Score } from '../../engine/round/scoring.js';
import { variantOf } from '../../engine/round/twists/table.js';

// Wordings for the right-hand end of a round's header, the longest first.

const mostSquares = 10;

function guessGauges(board: Board): string[] {
  const limit = board.rules.guesses ?? 0;
  const left = guessesLeft(board);
  const words = `${left} left`;
  if (limit > mostSquares) return [words];
  const squares = [...'■'.repeat(left).padEnd(limit, '□')];
  return [`${squares.join(' ')}  ${words}`, `${squares.join('')} ${words}`, words];
}

export function roundGauges(board: Board): string[] {
  const guesses = guessGauges(board);
  const ration = variantOf(board).ration(board);
  if (!ration) return guesses;
  const { names, left, allowed } = ration;
  const marks = '●'.repeat(left).padEnd(allowed, '○');
  const fewestWords = guesses.at(-1);
  return [
    ...guesses.map((each) => `${names[0]} ${marks}  ${each}`),
    `${names.at(-1)} ${marks}  ${fewestWords}`,
    `${marks} ${fewestWords}`,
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
