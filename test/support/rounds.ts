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
const noRoomToSlip = { min: 1, max: 63, guesses: 6, hints: true };
const setRules = fc.constantFrom(arcade.rules, justEnough, noRoomToSlip);

// A player gives a guess's distance from the middle, for so many numbers and a random choice.

const strayingUpTo = (share) => (numbers, choice) => {
  const reach = Math.round(share * numbers);
  return (choice % (2 * reach + 1)) - reach;
};

/** Small slips seldom add up by chance, so this player's guesses are only just close. */
function barelyClose(numbers) {
  const largerSide = Math.floor(0.7 * (numbers - 1));
  return Math.min(0, Math.floor(numbers / 2) - largerSide);
}

const anyPlayer = fc.constantFrom(...[0, 0.1, 0.2, 0.4, 1].map(strayingUpTo), barelyClose);

function playedRound(rules, pick, player, choices) {
  let round = newRound(rules, { kind: 'honest', secret: 1 + (pick % rules.max) });
  while (!outcomeOf(round.board)) {
    const position = positionOf(round.board);
    const guess = middleGuess(position) + player(numbersLeft(position), choices.next().value);
    round = withGuess(round, Math.max(1, Math.min(rules.max, guess)));
  }
  return round;
}

/** A finished round with luck in it: with a limit that bites or one that does not, or in Arcade. */
export const anyPlayedRound = fc
  .tuple(
    fc.oneof({ weight: 3, arbitrary: anyRules }, { weight: 2, arbitrary: setRules }),
    upTo(1e6),
    anyPlayer,
    fc.infiniteStream(upTo(1e6)),
  )
  .map((draws) => playedRound(...draws));
