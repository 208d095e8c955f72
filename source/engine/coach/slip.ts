import { type Board, boardAfter, guessesLeft } from '../round/board.js';
import { outcomeOf } from '../round/round.js';
import { guessesNeeded } from '../round/solver.js';
import { variantOf } from '../round/twists/table.js';

/** The guess that gave up a sure win. */
export type Slip = {
  readonly ordinal: number;
  /** True of the position just after it. It names no safe guess. */
  readonly reason: string;
};

function reasonFor(after: Board): string {
  const before = boardAfter(after, -1);
  const variant = variantOf(after);
  const isWasted = after.turns.slice(-1).some(({ guess }) => variant.isWasted(before, guess));
  const hadNoneToSpare = guessesNeeded(before) === guessesLeft(before);
  return isWasted && hadNoneToSpare && !variant.suddenLoss(after)
    ? 'That number was ruled out, and you had no guess to spare.'
    : variant.shortfall(after);
}

/** Only against an opponent who dodges, who makes every unsafe guess count. */
export function slipOn(board: Board): Slip | undefined {
  const after = board.turns
    .map((_, index) => boardAfter(board, index + 1))
    .find((each) => outcomeOf(each) !== 'won' && guessesNeeded(each) > guessesLeft(each));
  return after && { ordinal: after.turns.length, reason: reasonFor(after) };
}

/** Once more guesses have followed, the reason has to say when it was true. */
export function pastSlipText({ ordinal, reason }: Slip): string {
  return `At guess ${ordinal}: ${reason}`;
}

export function slipText(slip: Slip, { turns }: Board): string {
  if (slip.ordinal === turns.length) return `The win is no longer sure. ${slip.reason}`;
  return `No sure win since guess ${slip.ordinal}: ${slip.reason}`;
}
