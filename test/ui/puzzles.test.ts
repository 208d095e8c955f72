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
  expect(await screen.type('p')).toMatch(/› +3 up to 15/);
  expect(await screen.type('12')).toMatch(/› 12 up to 9/);
  expect(await screen.type('9\r')).toContain('· Puzzle 9');
});

test.each([
  [80, 24],
  [40, 12],
])(
  'at %i×%i the list has each set with its rule and progress, and marks in colour',
  async (columns, rows) => {
    useSampleData();
    const screen = await openScreen({ columns, rows, words: ['puzzles'] });
    expect(screen.frame()).toMatch(/Halving +2 of 5[\s\S]*Honest hints/);
    expect(screen.styledFrame()).toContain('38;5;29m★');
    expect(await screen.type('\x1b[C')).toMatch(
      /Overshoot +1 of 5[\s\S]*› +8 up to 28[\s\S]*9 up to 100 +☆/,
    );
  },
);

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
