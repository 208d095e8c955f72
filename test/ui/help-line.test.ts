import { expect, test } from 'vitest';
import { helpLine, warningText } from '../../source/ui/components/help-line.js';
import { pressesIn } from '../../source/ui/input/command-characters.js';

const items = [
  { text: 'enter guess', rank: 'obvious' },
  { text: 'tab coach', rank: 'usual' },
  { text: 'esc menu', rank: 'way-out' },
  { text: 'ctrl+t sound', rank: 'usual' },
];

test.each([
  [49, 'enter guess · tab coach · esc menu · ctrl+t sound'],
  [48, 'tab coach · esc menu · ctrl+t sound'],
  [34, 'tab coach · esc menu'],
  [1, 'esc menu'],
])('in %i columns the help line is %j', (width, line) => {
  expect(helpLine(items, width)).toBe(line);
});

test('a wordy item is shortened before any but the obvious are dropped', () => {
  const withWordy = items.with(1, { text: 'tab the coach', briefText: 'tab coach', rank: 'usual' });
  expect(helpLine(withWordy, 39)).toBe('tab the coach · esc menu · ctrl+t sound');
  expect(helpLine(withWordy, 38)).toBe('tab coach · esc menu · ctrl+t sound');
});

test.each([
  [0, 23, '! Score not saved today'],
  [0, 22, '! Score not saved'],
  [2, 33, '! Score not saved today (+2 more)'],
  [2, 32, '! Score not saved (+2 more)'],
  [2, 26, '! Score not saved (+2)'],
])('with %i others waiting, a warning in %i columns is %j', (others, width, text) => {
  expect(warningText(['Score not saved today', 'Score not saved'], others, width)).toBe(text);
});

test.each([
  ['jK 50', ['j', 'K', ' ', '50']],
  ['ajk', ['ajk']],
  ['j'.repeat(34), [...'j'.repeat(32), 'jj']],
])('%j, arriving in one piece, is these presses', (text, presses) => {
  expect(pressesIn(text)).toEqual(presses);
});
