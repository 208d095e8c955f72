import type { Board } from '../round/board.js';
import { openingPosition } from '../round/position.js';
import { outcomeOf } from '../round/round.js';
import { type JudgedTurn, judgeTurns, worstTurns } from './judge.js';
import { bestOdds } from './odds.js';
import { comparison, type Remark, remarkOn } from './remarks.js';
import { verdictOn } from './verdict.js';

/** What the coach makes of a finished round. */
export type Review = {
  /** One for each guess. */
  readonly remarks: readonly Remark[];
  readonly verdict: string;
  /** What to learn from the round, or a comfort where there is nothing. */
  readonly lesson?: string;
  /** The guesses that stay in view when not all of them fit. */
  readonly keyOrdinals: readonly number[];
  readonly isPerfect: boolean;
  /** The review as plain mode prints it. */
  readonly lines: readonly string[];
};

const mostRowsInFull = 7;
const rowsOfALongRound = 3;

export function remarkLine(ordinal: number, guess: number, { texts }: Remark): string {
  return `Guess ${ordinal}, ${guess}: ${texts[0]}`;
}

type Lesson = Pick<Review, 'lesson' | 'keyOrdinals'>;

function lessonOf(board: Board, turns: readonly JudgedTurn[]): Lesson {
  const isLost = outcomeOf(board) === 'lost';
  const faults = worstTurns(turns);
  if (isLost && faults.length === 0) {
    const { worth, numbers } = bestOdds(openingPosition(board.rules));
    return { lesson: `You had the best chance there is: ${worth} in ${numbers}.`, keyOrdinals: [] };
  }
  // A close guess is worth a look only if it may have lost the round.
  const worst = faults.find(({ isClose, oddsKept }) => !isClose || (isLost && oddsKept < 1));
  if (!worst) return { keyOrdinals: [] };
  const { ordinal } = worst.position;
  const fault = worst.quality === 'ruled-out' ? 'it told you nothing' : comparison(worst);
  return { lesson: `Look at guess ${ordinal}: ${fault}.`, keyOrdinals: [ordinal] };
}

function rowLines(turns: readonly JudgedTurn[]): string[] {
  const lineOf = (turn: JudgedTurn): string =>
    remarkLine(turn.position.ordinal, turn.guess, remarkOn(turn));
  if (turns.length <= mostRowsInFull) return turns.map(lineOf);
  const faults = worstTurns(turns);
  const shown = faults.slice(0, rowsOfALongRound);
  return [
    ...turns.filter((turn) => shown.includes(turn)).map(lineOf),
    `${turns.length - faults.length} of ${turns.length} were best guesses`,
  ];
}

export function reviewOf(board: Board): Review {
  const turns = judgeTurns(board);
  const verdict = verdictOn(board, turns);
  return {
    remarks: turns.map(remarkOn),
    verdict,
    ...lessonOf(board, turns),
    isPerfect: turns.every(({ quality }) => quality === 'best'),
    lines: [...rowLines(turns), verdict],
  };
}
