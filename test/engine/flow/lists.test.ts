import { expect, test } from 'vitest';
import { firstState } from '../../../source/command/command.js';
import { transition } from '../../../source/engine/flow/transition.js';
import { goTo, submit } from '../../support/actions.js';

const play = (actions, setup = {}) =>
  actions.reduce((state, action) => transition(state, action).state, {
    ...firstState({}, 'a'),
    ...setup,
  });

const placeOf = ({ screen }) => screen.game?.title ?? screen.name;

test.each([
  ['menu', '2', 'Classic'],
  ['menu', ' Cla ', 'Classic'],
  ['menu', 'p', 'puzzles'],
  ['menu', 'pl', 'Arcade'],
  ['menu', 'how-to', 'help'],
  ['levels', '０４', 'Hard'],
  ['levels', 'ha', 'Hard'],
  ['levels', 'very-h', 'Very Hard'],
  ['levels', 'm', 'menu'],
  ['levels', 'mi', 'Middle'],
  ['puzzles', '1', 'Puzzle 1, Halving'],
  ['puzzles', '', 'Puzzle 1, Halving'],
  ['puzzles', 'li', 'Random puzzle, Liar'],
  ['puzzles', 'm', 'menu'],
])('in the %s, %j leads to %s', (list, text, place) => {
  expect(placeOf(play([goTo(list), submit(text)]))).toBe(place);
});

const whatToEnter = "Enter a row's number or name, or q to quit";

test.each([
  ['menu', 'c', 'That could be classic or custom'],
  ['levels', 'very', 'That could be very easy or very hard'],
  ['menu', '', whatToEnter],
  ['menu', '0', whatToEnter],
  ['puzzles', '16', whatToEnter],
  ['puzzles', 'l'.repeat(999), whatToEnter],
])('in the %s, %j is refused', (list, text, refusal) => {
  const state = play([goTo(list), submit(text)]);
  expect([placeOf(state), state.response.texts[0]]).toEqual([list, refusal]);
});

test.each([true, false])('the menu has a switch for the music if it has a speaker: %s', (has) => {
  expect(play([goTo('menu'), submit('m')], { hasSpeaker: has }).sound.music).toBe(has);
});
