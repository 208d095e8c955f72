import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commentaryOn } from '../../../source/engine/coach/twists/table.js';
import { guessesLeft, withTurn } from '../../../source/engine/round/board.js';
import { numbersIn } from '../../../source/engine/round/range.js';
import {
  honestAnswer,
  newRound,
  opponentAnswer,
  outcomeOf,
  reveal,
  withGuess,
} from '../../../source/engine/round/round.js';
import { candidatesOf, guessesNeeded, safeGuesses } from '../../../source/engine/round/solver.js';

const twists = [
  ['honest hints', undefined],
  ['one overshoot', { kind: 'overshoot', allowed: 1 }],
  ['two overshoots', { kind: 'overshoot', allowed: 2 }],
  ['a liar', { kind: 'liar' }],
];

const rulesFor = (max, twist, guesses = 100) => ({ min: 1, max, guesses, hints: true, twist });

/** The rules as a player would state them, a number at a time, with no runs and no table. */
function exhaustive({ max, twist }) {
  const lies = twist?.kind === 'liar' ? 1 : 0;
  const after = ({ against, overshoots }, { guess, answer }) => ({
    against: against.map((count, index) => {
      const isTrue = answer === 'higher' ? index + 1 > guess : index + 1 < guess;
      return index + 1 === guess ? lies + 1 : Math.min(lies + 1, count + Number(!isTrue));
    }),
    overshoots: overshoots - Number(answer === 'lower'),
  });
  const numbers = numbersIn({ min: 1, max });
  const possible = ({ against }) => numbers.filter((each) => against[each - 1] <= lies);
  const known = new Map();
  const survives = (state, guess, left) =>
    ['higher', 'lower']
      .map((answer) => after(state, { guess, answer }))
      .every((next) => possible(next).length === 0 || canWin(next, left - 1));
  function canWin(state, left) {
    if (left <= 0 || state.overshoots < 0) return false;
    const key = `${state.against.join('')} ${state.overshoots} ${left}`;
    if (!known.has(key))
      known.set(
        key,
        numbers.some((guess) => survives(state, guess, left)),
      );
    return known.get(key);
  }
  const opening = { against: Array(max).fill(0), overshoots: twist?.allowed ?? Infinity };
  const stateOf = (turns) => turns.reduce(after, opening);
  return {
    possible: (turns) => possible(stateOf(turns)),
    needed: (turns) => numbers.find((left) => canWin(stateOf(turns), left)) ?? Infinity,
    safe: (turns, left) => numbers.filter((guess) => survives(stateOf(turns), guess, left)),
  };
}

const guessesUpTo = (max) => fc.array(fc.integer({ min: 1, max }), { maxLength: 8 });

describe.each(twists)('with %s', (_, twist) => {
  const searches = numbersIn({ min: 1, max: 10 }).map((max) => exhaustive({ max, twist }));
  const anyRound = fc
    .integer({ min: 1, max: 10 })
    .chain((max) => fc.tuple(fc.constant(max), guessesUpTo(max), fc.nat()));

  test('the solver agrees with an exhaustive search, whatever has been said', () => {
    const answers = fc.array(fc.constantFrom('higher', 'lower'), { maxLength: 4 });
    fc.assert(
      fc.property(anyRound, answers, ([max, guesses], hints) => {
        const turns = guesses
          .slice(0, hints.length)
          .map((guess, index) => ({ guess, answer: hints[index] }));
        const search = searches[max - 1];
        const board = turns.reduce(withTurn, { rules: rulesFor(max, twist, 6), turns: [] });
        expect(candidatesOf(board).all.flatMap(numbersIn)).toEqual(search.possible(turns));
        if (search.possible(turns).length === 0 || outcomeOf(board)) return;
        expect(guessesNeeded(board)).toBe(search.needed(turns));
        expect(safeGuesses(board).flatMap(numbersIn)).toEqual(
          search.safe(turns, guessesLeft(board)),
        );
      }),
      { numRuns: 500 },
    );
  });

  test('the opponent gives the fair hint that needs the most guesses, then leaves the most numbers', () => {
    fc.assert(
      fc.property(anyRound, ([max, guesses, seed]) => {
        const search = searches[max - 1];
        const round = guesses.reduce(
          withGuess,
          newRound(rulesFor(max, twist), { kind: 'dodging', seed }),
        );
        for (const [index, { guess, answer }] of round.board.turns.entries()) {
          const hardness = (hint) => {
            const turns = [...round.board.turns.slice(0, index), { guess, answer: hint }];
            const numbers = search.possible(turns).length;
            return numbers && 100 * Math.min(search.needed(turns), 99) + numbers;
          };
          const hardest = Math.max(hardness('higher'), hardness('lower'));
          expect(answer === 'correct' ? 0 : hardness(answer)).toBe(hardest);
        }
      }),
    );
  });

  test('the number that the opponent reveals makes its hints true, but for a lie that it is allowed', () => {
    fc.assert(
      fc.property(guessesUpTo(100), fc.nat(), (guesses, seed) => {
        const rules = rulesFor(100, twist, guesses.length);
        const round = guesses.reduce(withGuess, newRound(rules, { kind: 'dodging', seed }));
        const secret = reveal(round);
        const lies = round.board.turns.filter(
          ({ guess, answer }) => answer !== honestAnswer(rules, secret, guess),
        );
        expect(lies.length).toBeLessThanOrEqual(twist?.kind === 'liar' ? 1 : 0);
        expect(lies.map(({ guess }) => guess)).not.toContain(secret);
        const lie = commentaryOn(round.board).revelation?.(round.board, secret);
        expect(round.board.turns[lie?.ordinal - 1]).toBe(lies[0]);
      }),
    );
  });
});

test('a tie goes either way, as the seed says', () => {
  const answerFor = (seed) =>
    opponentAnswer({ kind: 'dodging', seed }, { rules: rulesFor(7), turns: [] }, 4);
  const answers = numbersIn({ min: 1, max: 200 }).map(answerFor);
  expect(answers.filter((answer) => answer === 'higher').length).toSatisfy(
    (count) => count > 70 && count < 130,
  );
  expect(numbersIn({ min: 1, max: 200 }).map(answerFor)).toEqual(answers);
});
