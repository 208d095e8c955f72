import { expect, test } from 'vitest';
import { firstState } from '../../../source/command/command.js';
import { markerIn } from '../../../source/engine/flow/menu.js';
import { transition } from '../../../source/engine/flow/transition.js';
import { viewOf } from '../../../source/engine/flow/view.js';
import { openPuzzle } from '../../../source/engine/modes/puzzles.js';
import { back, goTo, guesses, no, submit, yes } from '../../support/actions.js';
import { winningActions } from '../../support/puzzles.js';

const play = (actions, setup = {}) =>
  actions.reduce((state, action) => transition(state, action).state, {
    ...firstState({ flags: {} }, 'a'),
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

const loseFirstPuzzle = [goTo('puzzles'), ...guesses(1, 1, 1)];

test.each([
  ['a row that was chosen', [goTo('menu'), submit(3), back], 'menu', '3'],
  [
    'a row that was moved to',
    [goTo('levels'), { type: 'mark-row', key: '4' }, back],
    'levels',
    '4',
  ],
  ['a row, though m left the list', [goTo('levels'), submit(2), back, submit('m')], 'levels', '2'],
  ['a lost puzzle', [...loseFirstPuzzle, back], 'puzzles', '1'],
  [
    'a puzzle that followed a win',
    [openPuzzle(4), ...winningActions(4), yes, back],
    'puzzles',
    '5',
  ],
  ['the set of a random puzzle', [goTo('puzzles'), submit('over'), back], 'puzzles', 'o'],
  ['a random puzzle of any kind', [goTo('puzzles'), submit('any'), back], 'puzzles', 'r'],
])('the marker stays on %s', (_, actions, list, key) => {
  expect(markerIn(list, play(actions))).toBe(key);
});

test('the page that a lost puzzle leaves in the shell offers no take-back', () => {
  const noteAfter = (actions) => viewOf(play(actions)).screen.note.lines.join();
  expect(noteAfter(loseFirstPuzzle)).toContain('Enter u');
  expect(noteAfter([...loseFirstPuzzle, no])).not.toContain('Enter u');
});
