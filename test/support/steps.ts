import { coachFor } from '../../source/engine/coach/coach.js';
import { lookBackOn } from '../../source/engine/flow/look-back.js';
import { reveal } from '../../source/engine/round/round.js';

/** A round's review, and its steps as a player who looks back is given them. */
export function stepsOf(round) {
  const { board } = round;
  const [coach, secret] = [coachFor(round), reveal(round)];
  const review = coach.review(board, { secret, wasCoached: false });
  const steps = review.rows.map(({ ordinal, remark }) => ({
    ...lookBackOn({ board, secret, review, coach }, ordinal),
    remark,
  }));
  return { review, steps };
}
