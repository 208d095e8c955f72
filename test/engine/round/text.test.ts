import { expect, test } from 'vitest';
import { numbersIn } from '../../../source/engine/round/range.js';
import { ordinalText } from '../../../source/engine/round/text.js';

test('ordinals end as English has them', () => {
  const rules = new Intl.PluralRules('en', { type: 'ordinal' });
  const endings = { one: 'st', two: 'nd', few: 'rd', other: 'th' };
  const ordinals = numbersIn({ min: 1, max: 1200 });
  expect(ordinals.map(ordinalText)).toEqual(ordinals.map((n) => n + endings[rules.select(n)]));
});
