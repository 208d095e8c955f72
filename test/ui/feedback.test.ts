import { expect, test } from 'vitest';
import { fitMessage } from '../../source/ui/components/feedback-text.js';

const message = { glyph: '▲', texts: ['Go higher', 'Higher'], news: 'wasted' };

test.each([
  [20, { text: 'Go higher', rows: 1, newsBeside: ' · wasted' }],
  [19, { text: 'Go higher', rows: 2, newsBelow: 'wasted' }],
  [10, { text: 'Higher', rows: 2, newsBelow: 'wasted' }],
])('in %i columns a message is %j', (width, fitted) => {
  expect(fitMessage(message, width)).toEqual({ lead: '▲ ', isBold: true, ...fitted });
});

test('guidance has no glyph, and so has the whole width', () => {
  expect(fitMessage({ texts: ['Think'] }, 5)).toMatchObject({ lead: '', text: 'Think', rows: 1 });
});

test('a message that is too long at its briefest wraps', () => {
  expect(fitMessage({ texts: ['Think hard'] }, 5)).toMatchObject({ text: 'Think\nhard', rows: 2 });
});
