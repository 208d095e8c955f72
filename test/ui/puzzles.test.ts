import { expect, test } from 'vitest';
import { firstState } from '../../source/command/command.js';
import { transition } from '../../source/engine/flow/transition.js';
import { puzzles } from '../../source/engine/modes/puzzle-sets.js';
import { noSecretText, openPuzzle } from '../../source/engine/modes/puzzles.js';
import { safeGuesses } from '../../source/engine/round/solver.js';
import { guesses, submit, switchCoach } from '../support/actions.js';
import { useSampleData } from '../support/data.js';
import { openScreen } from '../support/screen.js';

const smallest = { columns: 40, rows: 12 };
const asOneLine = (frame) => frame.replace(/\s+/g, ' ');

/** Safe guesses until the round is over, found by playing the same seed without the screen. */
function winningActions(number) {
  let { state } = transition(firstState({}, 'a'), openPuzzle(number));
  const actions = [];
  while (!state.question) {
    actions.push(submit(safeGuesses(state.screen.round.board)[0].min));
    state = transition(state, actions.at(-1)).state;
  }
  return actions;
}

test.each(puzzles.map((puzzle, index) => [index + 1, puzzle]))(
  'puzzle %i says all its words on the smallest screen',
  async (number, { opening, closing = '', kind, guesses: limit }) => {
    const frameAfter = async (actions) =>
      asOneLine(
        (await openScreen({ ...smallest, words: ['puzzles', String(number)], actions })).frame(),
      );
    expect(await frameAfter([])).toContain(`${opening} ${noSecretText}`);
    expect(await frameAfter([switchCoach])).toSatisfy(
      (frame) => frame.includes(opening) && frame.includes('Safe guesses'),
    );
    expect(await frameAfter(guesses(...Array(limit).fill(1)))).toContain(kind.nudge);
    expect(await frameAfter(winningActions(number))).toContain(`every guess was safe. ${closing}`);
  },
);

test('the list starts on the first unsolved puzzle, and takes numbers of two digits', async () => {
  useSampleData();
  const screen = await openScreen({ words: ['menu'] });
  expect(await screen.type('p')).toMatch(/› +3 Halving/);
  expect(await screen.type('12')).toMatch(/› 12 Liar/);
  expect(await screen.type('9\r')).toContain('· Puzzle 9');
});

test('a win leads on, a loss offers the same again, and after the last come random ones', async () => {
  const open = (number, actions) => openScreen({ words: ['puzzles', String(number)], actions });
  expect(await (await open(5, winningActions(5))).type('y')).toContain('· Puzzle 6');
  expect(await (await open(6, guesses(6, 5))).type('y')).toMatch(/· Puzzle 6.*3 left/);
  expect(await (await open(15, winningActions(15))).type('y')).toContain('· Random puzzle');
});

test.each([
  ['4', true],
  ['15', false],
])('in puzzle %s a repeated guess is warned against: %s', async (number, isWarned) => {
  const screen = await openScreen({ words: ['puzzles', number] });
  expect((await screen.type('50\r50')).includes('already ruled out')).toBe(isWarned);
});
