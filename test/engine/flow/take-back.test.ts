import fc from 'fast-check';
import { expect, test } from 'vitest';
import { initialState, transition } from '../../../source/engine/flow/transition.js';
import { viewOf } from '../../../source/engine/flow/view.js';
import { classic } from '../../../source/engine/modes/classic.js';
import { starting } from '../../../source/engine/modes/mode.js';
import { openPuzzle } from '../../../source/engine/modes/puzzles.js';
import { guessesOn } from '../../../source/engine/round/board.js';
import { seedRandom } from '../../../source/engine/round/random.js';
import { guesses, submit } from '../../support/actions.js';
import { puzzleNumbers, safeOnes } from '../../support/puzzles.js';

const undo = submit('u');

function begin(opening, seed = 'a') {
  let state = initialState({ random: seedRandom(seed) });
  const saved = [];
  function act(...actions) {
    for (const action of actions) {
      const next = transition(state, action);
      state = next.state;
      saved.push(...next.effects.filter(({ type }) => type === 'save-puzzles'));
    }
    return viewOf(state);
  }
  act(opening);
  return { act, saved };
}

test.each([
  ['at once', [...guesses(14, 50), undo]],
  ['after a later guess', [...guesses(14, 50, 15), undo]],
  ['from the lost result', [...guesses(14, 50, 49), undo]],
  ['in a paste', [{ type: 'submit-all', texts: ['14', '50', ' Undo '] }]],
])('a slip is taken back %s', (_, actions) => {
  const { screen, question } = begin(openPuzzle(9)).act(...actions);
  expect([screen.name, question, guessesOn(screen.board)]).toEqual(['play', undefined, [14]]);
});

test('with no slip there is nothing to take back, and the win is still made alone', () => {
  const { act, saved } = begin(openPuzzle(1));
  const { screen, response } = act(submit(2), undo);
  expect([guessesOn(screen.board), response.texts[0]]).toEqual([
    [2],
    expect.stringMatching(/^Nothing/),
  ]);
  act(submit(safeOnes(screen.board)[0]));
  expect(saved.map(({ solved }) => solved)).toEqual([{ 1: 'alone' }]);
});

test('a round with a secret has no way back', () => {
  const { screen, response } = begin(starting(classic)).act(submit(1), undo);
  expect([guessesOn(screen.board), response.texts]).toEqual([[1], ['Please enter a whole number']]);
});

test.each(puzzleNumbers)('in puzzle %i safe play after a take-back wins, with help', (number) => {
  fc.assert(
    fc.property(fc.string(), fc.infiniteStream(fc.noBias(fc.nat())), (seed, choices) => {
      const { act, saved } = begin(openPuzzle(number), seed);
      const pick = (count) => choices.next().value % count;
      let { screen } = act();
      const { max, guesses: limit } = screen.board.rules;
      for (let more = pick(limit); screen.name === 'play' && (!screen.slip || more-- > 0); ) {
        ({ screen } = act(submit(1 + pick(max))));
      }
      fc.pre(screen.slip !== undefined);
      ({ screen } = act(undo));
      while (screen.name === 'play') {
        const safe = safeOnes(screen.board);
        expect(safe).not.toEqual([]);
        ({ screen } = act(submit(safe[pick(safe.length)])));
      }
      expect([screen.outcome, screen.review.verdict]).toEqual([
        'won',
        expect.stringMatching(/^Solved with help/),
      ]);
      expect(saved.map(({ solved }) => solved)).toEqual([{ [number]: 'helped' }]);
    }),
    { numRuns: 10 },
  );
});
