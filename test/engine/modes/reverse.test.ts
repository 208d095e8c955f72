import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  computerGuess,
  conclusionOf,
  isContradicted,
  reverseGame,
  withReply,
} from '../../../source/engine/modes/reverse.js';
import { contains } from '../../../source/engine/round/range.js';
import { honestAnswer, outcomeOf } from '../../../source/engine/round/round.js';

const reverseBoard = (range) => ({ rules: reverseGame(range).rules, turns: [] });

test('every secret from 1 to 100 is found within seven guesses', () => {
  for (let secret = 1; secret <= 100; secret++) {
    let board = reverseBoard({ min: 1, max: 100 });
    while (!outcomeOf(board)) {
      board = withReply(board, honestAnswer(board.rules, secret, computerGuess(board)));
    }
    expect(board.turns.at(-1)).toMatchObject({ guess: secret, answer: 'correct' });
    expect(board.turns.length).toBeLessThanOrEqual(7);
  }
});

test('whatever the answers, guesses stay in range, never repeat, and run out in time', () => {
  const answers = fc.array(fc.constantFrom('higher', 'lower'), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(fc.nat(1000), fc.integer({ min: 1, max: 1e9 }), answers, (min, span, replies) => {
      const board = replies.reduce(
        (each, reply) => (isContradicted(each) ? each : withReply(each, reply)),
        reverseBoard({ min, max: min + span }),
      );
      const guesses = board.turns.map(({ guess }) => guess);
      expect(isContradicted(board)).toBe(true);
      expect(guesses.length).toBeLessThanOrEqual(board.rules.guesses);
      expect([...new Set(guesses)].filter((guess) => contains(board.rules, guess))).toEqual(
        guesses,
      );
    }),
  );
});

test.each([
  [['higher', 'lower'], 'No number is higher than 2 (answer 1) and lower than 3 (answer 2)'],
  [['higher', 'higher'], 'You said higher than 3 (answer 2), but the range ends at 3'],
  [['lower', 'lower'], 'You said lower than 1 (answer 2), but the range starts at 1'],
])('%j is a contradiction', (replies, text) => {
  expect(conclusionOf(replies.reduce(withReply, reverseBoard({ min: 1, max: 3 }))).text).toBe(text);
});
