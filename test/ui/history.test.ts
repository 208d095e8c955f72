import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { reviewOf } from '../../source/engine/coach/review.js';
import { arcade } from '../../source/engine/modes/arcade.js';
import { classic } from '../../source/engine/modes/classic.js';
import { replay } from '../../source/engine/round/round.js';
import {
  columnsOf,
  detailsAt,
  ordinalsShown,
  slotAt,
} from '../../source/ui/components/history-rows.js';

const inPlay = (rules, ...made) => ({ board: replay(rules, 34, made) });
const reviewed = ({ board }) => ({ board, review: reviewOf(board) });
const firstRowOf = (history, width) =>
  detailsAt(history, 1, columnsOf(history, { width, hasNoun: true }));

test('the slots are the latest five, but for the guess that a review names', () => {
  const history = inPlay(arcade.rules, 1, 26, 38, 32, 35, 33, 34);
  expect(ordinalsShown(history)).toEqual([3, 4, 5, 6, 7]);
  expect(ordinalsShown(reviewed(history))).toEqual([1, 4, 5, 6, 7]);
});

test.each([
  ['in Arcade', inPlay(arcade.rules), false, { label: ' 2', text: ' win here: 9 points' }],
  ['in brief', inPlay(arcade.rules), true, { text: '(win +9)' }],
  ['once the round is won', reviewed(inPlay(arcade.rules, 34)), false, { text: '  ·' }],
  ['beyond the limit', inPlay({ ...classic.rules, guesses: 1 }), false, { kind: 'beyond-limit' }],
])('an empty slot %s', (_, history, isBrief, slot) => {
  expect(slotAt(history, 2, { isBrief })).toMatchObject(slot);
});

test.each([
  [130, true, 'best guess, as good as the middle'],
  [66, true, 'as good as the middle'],
  [40, false, 'as good as the middle'],
])('a row of %i columns has a bar: %s, and says %j', (width, hasBar, text) => {
  const history = reviewed(inPlay({ ...classic.rules, guesses: 2 }, 37, 34));
  const { bar, count, remark } = firstRowOf(history, width);
  expect([Boolean(bar), Boolean(count), remark.text]).toEqual([hasBar, hasBar, text]);
});

test('in play the bar takes all that the slot and the count leave', () => {
  const { bar, count } = firstRowOf(inPlay(classic.rules, 50), 66);
  expect(`1  50 ▼  ${stripVTControlCharacters(bar)}  ${count}`).toHaveLength(66);
});
