import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classic } from '../../../source/engine/modes/classic.js';
import { isRuledOut, positionOf } from '../../../source/engine/round/board.js';
import { newRound, outcomeOf, withGuess } from '../../../source/engine/round/round.js';

const played = (secret, guesses, rules = classic.rules) =>
  guesses.reduce(withGuess, newRound(rules, { kind: 'honest', secret }));

const anyNumber = fc.integer({ min: 1, max: 100 });

test.each([
  ['too low', [10], ['higher'], undefined],
  ['too high', [90], ['lower'], undefined],
  ['right', [42], ['correct'], 'won'],
  ['right at the last', [1, 2, 3, 4, 42], [...Array(4).fill('higher'), 'correct'], 'won'],
  ['the same miss five times', [7, 7, 7, 7, 7], Array(5).fill('higher'), 'lost'],
])('%s', (_, guesses, answers, outcome) => {
  const { board } = played(42, guesses);
  expect(board.turns.map(({ answer }) => answer)).toEqual(answers);
  expect(outcomeOf(board)).toBe(outcome);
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

test('the secret is never ruled out', () => {
  fc.assert(
    fc.property(anyNumber, fc.array(anyNumber), fc.boolean(), (secret, guesses, hints) => {
      const round = played(secret, guesses, { ...classic.rules, hints });
      expect(isRuledOut(positionOf(round.board), secret)).toBe(false);
    }),
  );
});
