import fc from 'fast-check';
import { middleGuess } from '../../source/engine/coach/best-guess.js';
import { arcade } from '../../source/engine/modes/arcade.js';
import { numbersLeft, positionOf } from '../../source/engine/round/board.js';
import { newRound, outcomeOf, withGuess } from '../../source/engine/round/round.js';

const upTo = (max) => fc.noBias(fc.integer({ min: 1, max }));
const anyRules = fc.record({
  min: fc.constant(1),
  max: fc.constantFrom(3, 7, 12, 33, 64, 100),
  guesses: upTo(7),
  hints: fc.constantFrom(true, true, true, false),
});

const justEnough = { min: 1, max: 96, guesses: 7, hints: true };

/** Guesses stray from the middle by up to so much, which gives every standard of play. */
function playedRound(rules, pick, stray, choices) {
  let round = newRound(rules, { kind: 'honest', secret: 1 + (pick % rules.max) });
  while (!outcomeOf(round.board)) {
    const position = positionOf(round.board);
    const reach = Math.round(stray * numbersLeft(position));
    const guess = middleGuess(position) - reach + (choices.next().value % (2 * reach + 1));
    round = withGuess(round, Math.max(1, Math.min(rules.max, guess)));
  }
  return round;
}

/** A finished round with luck in it: with a limit that bites or one that does not, or in Arcade. */
export const anyPlayedRound = fc
  .tuple(
    fc.oneof({ weight: 2, arbitrary: anyRules }, fc.constantFrom(arcade.rules, justEnough)),
    upTo(1e6),
    fc.constantFrom(0, 0.1, 0.2, 0.4, 1),
    fc.infiniteStream(upTo(1e6)),
  )
  .map((draws) => playedRound(...draws));
