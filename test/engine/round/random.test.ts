import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draw, seedRandom } from '../../../source/engine/round/random.js';

function numbers(seed, count, range = { min: 1, max: 100 }) {
  let random = seedRandom(seed);
  return Array.from({ length: count }, () => {
    const [value, next] = draw(random, range);
    random = next;
    return value;
  });
}

// Released numbers: a change here breaks every seed that players have shared.
test.each([
  ['a', [84, 36, 83, 37]],
  ['7', [17, 32, 44, 84]],
  ['007', [77, 8, 86, 90]],
  ['friday', [97, 24, 1, 99]],
  ['é🎲', [97, 23, 23, 95]],
])('the seed %j gives %j', (seed, expected) => {
  expect(numbers(seed, 4)).toEqual(expected);
});

test('an accent is the same text however it is encoded', () => {
  expect(numbers('e\u0301', 4)).toEqual(numbers('\u00e9', 4));
});

test('draws reach both ends of a range and nothing outside it', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(1e9), fc.integer({ min: 1, max: 4 }), (seed, min, span) => {
      const drawn = numbers(seed, 100, { min, max: min + span });
      expect([Math.min(...drawn), Math.max(...drawn)]).toEqual([min, min + span]);
    }),
  );
});

test('first draws are spread evenly over 1 to 100', () => {
  const counts = Array(100).fill(0);
  for (let seed = 0; seed < 20_000; seed++) counts[numbers(String(seed), 1)[0] - 1]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  // The 99.9th percentile for 99 degrees of freedom.
  expect(chiSquared).toBeLessThan(148);
});
