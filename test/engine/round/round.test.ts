import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classic } from '../../../source/engine/modes/table.js';
import { outcomeOf } from '../../../source/engine/round/board.js';
import { isRuledOut, positionOf } from '../../../source/engine/round/position.js';
import { viewRound, withGuess } from '../../../source/engine/round/round.js';

const played = (secret, guesses, rules = classic.rules) =>
  guesses.reduce(withGuess, { rules, secret, turns: [] });

const anyNumber = fc.integer({ min: 1, max: 100 });

test.each([
  ['too low', [10], ['higher'], undefined],
  ['too high', [90], ['lower'], undefined],
  ['right', [42], ['correct'], 'won'],
  ['right at the last', [1, 2, 3, 4, 42], [...Array(4).fill('higher'), 'correct'], 'won'],
  ['the same miss five times', [7, 7, 7, 7, 7], Array(5).fill('higher'), 'lost'],
])('%s', (_, guesses, answers, outcome) => {
  const round = played(42, guesses);
  expect(round.turns.map(({ answer }) => answer)).toEqual(answers);
  expect(outcomeOf(round)).toBe(outcome);
});

test('a finished round ignores guesses', () => {
  fc.assert(
    fc.property(
      anyNumber,
      fc.array(anyNumber, { minLength: 5 }),
      anyNumber,
      (secret, all, more) => {
        const round = played(secret, all);
        expect(withGuess(round, more)).toBe(round);
      },
    ),
  );
});

test('the secret is never ruled out, and is in the view only once the round is over', () => {
  fc.assert(
    fc.property(anyNumber, fc.array(anyNumber), fc.boolean(), (secret, guesses, hints) => {
      const round = played(secret, guesses, { ...classic.rules, hints });
      expect(isRuledOut(positionOf(round), secret)).toBe(false);
      expect(viewRound(round).secret).toBe(outcomeOf(round) && secret);
    }),
  );
});
