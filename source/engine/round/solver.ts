import { type Answer, type Board, guessesLeft, overshootsLeft, withTurn } from './board.js';
import { candidatesOf } from './candidates.js';
import { liarPosition } from './liar.js';
import { guessesToBeatLiar } from './liar-table.js';
import { numbersLeft, positionOf } from './position.js';
import { countIn, numbersIn, type Range, without } from './range.js';
import { guessesToHalve } from './rules.js';

/** The egg-drop problem: with e overshoots, k guesses cover C(k,1) + … + C(k,e+1) numbers. */
function reachOf(guesses: number, overshoots: number): number {
  let reach = 0;
  for (let size = 1, ways = 1; size <= overshoots + 1; size++) {
    ways = (ways * (guesses - size + 1)) / size;
    reach += ways;
  }
  return reach;
}

function guessesWithOvershoots(numbers: number, overshoots: number): number {
  if (overshoots < 0) return Number.POSITIVE_INFINITY;
  let guesses = 0;
  while (reachOf(guesses, overshoots) < numbers) guesses++;
  return guesses;
}

/** The fewest further guesses that are sure to win, whatever the limit on them. */
export function guessesNeeded(board: Board): number {
  const { twist } = board.rules;
  if (twist?.kind === 'liar') return guessesToBeatLiar(liarPosition(board));
  const numbers = numbersLeft(positionOf(board));
  return twist ? guessesWithOvershoots(numbers, overshootsLeft(board)) : guessesToHalve(numbers);
}

/** A hint that leaves some number possible, and what the guesser then faces. */
export type FairHint = {
  readonly answer: Answer;
  readonly needed: number;
  readonly numbers: number;
};

/** There is none if the guess is the only number left. */
export function fairHints(board: Board, guess: number): FairHint[] {
  return (['higher', 'lower'] as const).flatMap((answer) => {
    const after = withTurn(board, { guess, answer });
    const numbers = countIn(candidatesOf(after).all);
    return numbers > 0 ? [{ answer, needed: guessesNeeded(after), numbers }] : [];
  });
}

/** Whether a win is still sure after the guess, whatever the hint. */
export function isSafe(board: Board, guess: number): boolean {
  return fairHints(board, guess).every(({ needed }) => needed < guessesLeft(board));
}

export function safeGuesses(board: Board): Range[] {
  const unsafe = numbersIn(board.rules).filter((guess) => !isSafe(board, guess));
  return without(board.rules, unsafe);
}
