import { firstState } from '../../source/command/command.js';
import { transition } from '../../source/engine/flow/transition.js';
import { openPuzzle } from '../../source/engine/modes/puzzles.js';
import { withTurn } from '../../source/engine/round/board.js';
import { numbersIn } from '../../source/engine/round/range.js';
import { safeGuesses } from '../../source/engine/round/solver.js';
import { submit } from './actions.js';

export const puzzleNumbers = numbersIn({ min: 1, max: 15 });

export const gameOf = (number) => openPuzzle(number).make(0n)[0];

/** From turns written as in `50h 75l 60c`. */
export const boardOf = (number, said) =>
  [...said.matchAll(/(\d+)([hlc])/g)]
    .map(([, guess, letter]) => ({
      guess: Number(guess),
      answer: { h: 'higher', l: 'lower', c: 'correct' }[letter],
    }))
    .reduce(withTurn, { rules: gameOf(number).rules, turns: [] });

export const safeOnes = (board) => safeGuesses(board).flatMap(numbersIn);

/** Safe guesses until the round is over, found by playing the same seed without the screen. */
export function winningActions(number) {
  let { state } = transition(firstState({ flags: {} }, 'a'), openPuzzle(number));
  const actions = [];
  while (!state.question) {
    actions.push(submit(safeGuesses(state.screen.round.board)[0].min));
    state = transition(state, actions.at(-1)).state;
  }
  return actions;
}
