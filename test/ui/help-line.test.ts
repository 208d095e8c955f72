import { expect, test } from 'vitest';
import { helpLine, warningsText } from '../../source/ui/components/help-line.js';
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

test.each([
  [['one two three'], 2, '! one two\nthree'],
  [['one two three'], 1, '! one two…'],
  [['old', 'one two three', 'new'], 2, '! one two…\n! new'],
])('the warnings %j share %i rows', (warnings, rows, text) => {
  expect(warningsText(warnings, 10, rows)).toBe(text);
});

test.each([
  ['jK 50', ['j', 'K', ' ', '50']],
  ['ajk', ['ajk']],
  ['j'.repeat(34), [...'j'.repeat(32), 'jj']],
])('%j, arriving in one piece, is these presses', (text, presses) => {
  expect(pressesIn(text)).toEqual(presses);
});
