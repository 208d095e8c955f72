import { expect, test } from 'vitest';
import { fitMessage } from '../../source/ui/components/feedback-text.js';

const message = { glyph: '▲', texts: ['Go higher', 'Higher'], news: 'wasted' };

test.each([
  [20, { text: 'Go higher', columns: 18, newsBeside: ' · wasted' }],
  [19, { text: 'Go higher', columns: 17, newsBelow: 'wasted' }],
  [10, { text: 'Higher', columns: 8, newsBelow: 'wasted' }],
])('in %i columns a message is %j', (width, fitted) => {
  expect(fitMessage(message, width)).toEqual({ lead: '▲ ', ...fitted });
});

test('guidance has no glyph, and so has the whole width', () => {
  expect(fitMessage({ texts: ['Think'] }, 5)).toEqual({ lead: '', text: 'Think', columns: 5 });
});
