import { expect, test } from 'vitest';
import { arcade } from '../../source/engine/modes/arcade.js';
import { classic } from '../../source/engine/modes/classic.js';
import { replay } from '../../source/engine/round/round.js';
import { roundGauges, runGauges } from '../../source/ui/components/gauges.js';
import { fitHeader } from '../../source/ui/components/header-line.js';
import { boardOf } from '../support/puzzles.js';

const classicAfter = (...made) => replay(classic.rules, 84, made);
const runAt = (points, games) =>
  runGauges({ points, games }, replay(arcade.rules, 1, []), undefined);
const lengthsOf = ({ full, brief }) => [...full, ...brief].map(({ length }) => length);

function headerOf(content, width) {
  const { brand, title, seedLabel, gauge } = fitHeader(content, width);
  return `${brand}${title}${seedLabel}|${gauge.trim()}`;
}

test.each([
  [53, 'GUESS THE NUMBER · Classic|■ ■ ■ ■ □  4 guesses left'],
  [52, 'GUESS · Classic|■ ■ ■ ■ □  4 guesses left'],
  [41, 'GUESS · Classic|■■■■□ 4 guesses left'],
  [36, 'Classic|■ ■ ■ ■ □  4 guesses left'],
  [28, 'Classic|4 guesses left'],
  [5, 'Classic|4 left'],
])('in %i columns the header is %s', (width, header) => {
  expect(headerOf({ title: 'Classic', gauges: roundGauges(classicAfter(50)) }, width)).toBe(header);
});

test('a gauge keeps its length as the round goes on, and as the score grows', () => {
  const opening = lengthsOf(roundGauges(classicAfter()));
  expect(lengthsOf(roundGauges(classicAfter(1, 2, 3, 4)))).toEqual(opening);
  expect(lengthsOf(roundGauges(classicAfter(84)))).toEqual(opening);
  expect(lengthsOf(runAt(999, 100))).toEqual(lengthsOf(runAt(0, 0)));
});

test('many guesses have no squares, and overshoots have marks of their own', () => {
  expect(roundGauges(boardOf(9, '14l'))).toEqual({
    full: ['overshoots ○  13 guesses left'],
    brief: ['overshoots ○  13 guesses left', '○ 13 guesses left', '○ 13 left'],
  });
});
