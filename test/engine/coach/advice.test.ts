import { expect, test } from 'vitest';
import { advise } from '../../../source/engine/coach/advice.js';
import { arcade } from '../../../source/engine/modes/arcade.js';
import { classic } from '../../../source/engine/modes/classic.js';
import { replay } from '../../../source/engine/round/round.js';

const adviceAfter = (rules, ...made) => advise(replay(rules, 84, made));
const blind = { ...classic.rules, hints: false };

test.each([
  [classic.rules, [], 'Best chance to win: 31%', 'Best guesses: 37-64, middle 50'],
  [classic.rules, [1, 1], 'Best chance to win: 7%', 'Best guesses: 37-65, middle 51'],
  [classic.rules, [50, 75, 88, 81], 'Best chance to win: 17%', 'Best guesses: 82-87, middle 84'],
  [arcade.rules, [], 'Expected points: 2.14', 'Best guesses: 19-32, middle 25'],
  [blind, [], 'Best chance to win: 5%', 'Best guesses: any untried, middle 50'],
])('the plain lines for %j after %j', (rules, made, ...lines) => {
  expect(adviceAfter(rules, ...made).lines).toEqual(lines);
});

test.each([
  [
    classic.rules,
    [50, 75],
    'Best guesses: 85-91, middle 88',
    '3 guesses can reach 7 of 25 numbers',
  ],
  [
    classic.rules,
    [50, 75, 88, 81],
    'Best guesses: 82-87, any of them',
    '1 guess can reach 1 of 6 numbers',
  ],
  [classic.rules, [82, 86], 'Best guess: 84', '3 guesses can reach all 3 numbers'],
  [classic.rules, [83, 85], 'Best guess: 84', 'only one number is left'],
  [blind, [1], 'Best guesses: any untried', '4 guesses can reach 4 of 99 numbers'],
])('on the full screen, for %j after %j', (rules, made, guesses, reason) => {
  const { note, lines } = adviceAfter(rules, ...made);
  expect(note).toEqual([[guesses], [`${lines[0]} (${reason})`, lines[0]]]);
});
