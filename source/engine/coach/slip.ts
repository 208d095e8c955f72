import { type Board, boardAfter, guessesLeft } from '../round/board.js';
import { outcomeOf } from '../round/round.js';
import { guessesNeeded } from '../round/solver.js';
import { variantOf } from '../round/twists/table.js';

/** The guess that gave up a sure win. */
export type Slip = {
  readonly ordinal: number;
  /** Words to follow "That guess". They name no safe guess. */
  readonly reason: string;
};

function reasonFor(after: Board): string {
  return guessesLeft(after) > 0 ? variantOf(after).shortfall(after) : 'missed the one number left.';
}

/** Only against an opponent who dodges, who makes every unsafe guess count. */
export function slipOn(board: Board): Slip | undefined {
  const after = board.turns
    .map((_, index) => boardAfter(board, index + 1))
    .find((each) => outcomeOf(each) !== 'won' && guessesNeeded(each) > guessesLeft(each));
  return after && { ordinal: after.turns.length, reason: reasonFor(after) };
}

export function slipText({ ordinal, reason }: Slip): string {
  return `You can't win from here: guess ${ordinal} ${reason}`;
}
