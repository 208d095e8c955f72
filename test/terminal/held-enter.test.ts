import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withoutHeldEnter } from '../../source/terminal/held-enter.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A number among the keys is a silence of so many milliseconds. Each key comes out with its time. */
function passed(...keys) {
  const [start, out] = [performance.now(), []];
  const press = withoutHeldEnter(({ name }) => out.push(`${name} ${performance.now() - start}`));
  for (const key of keys) {
    if (typeof key === 'number') vi.advanceTimersByTime(key);
    else press({ name: key });
  }
  vi.runAllTimers();
  return out;
}

test.each([250, 400, 700].flatMap((pause) => [30, 90, 149].map((repeat) => [pause, repeat])))(
  'an Enter that is held, pauses %i ms and repeats every %i ms counts once',
  (pause, repeat) => {
    const repeats = Array(40).fill(['enter', repeat]).flat();
    expect(passed('enter', pause, ...repeats)).toEqual(['enter 0']);
  },
);

test.each([
  ['a second Enter waits', ['enter', 350, 'enter'], ['enter 0', 'enter 500']],
  ['one that bounces is dropped', ['enter', 149, 'enter'], ['enter 0']],
  ['taps count', ['enter', 200, 'enter', 200, 'enter'], ['enter 0', 'enter 350', 'enter 550']],
  ['after another key it never waits', ['enter', 'up', 'enter'], ['enter 0', 'up 0', 'enter 0']],
  [
    'another key releases it first',
    ['enter', 300, 'enter', 20, 'up'],
    ['enter 0', 'enter 320', 'up 320'],
  ],
  [
    'a press after a hold counts',
    ['enter', 300, 'enter', 30, 'enter', 300, 'enter'],
    ['enter 0', 'enter 780'],
  ],
  ['other keys repeat freely', ['up', 30, 'up', 30, 'up'], ['up 0', 'up 30', 'up 60']],
])('%s', (_, keys, out) => {
  expect(passed(...keys)).toEqual(out);
});
