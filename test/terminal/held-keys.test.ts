import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { withoutHeldKeys } from '../../source/terminal/held-keys.js';
import { KeyReader } from '../../source/terminal/key-reader.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A number among the keys is a silence of so many milliseconds. Each key comes out with its time. */
function passed(...keys) {
  const [start, out] = [performance.now(), []];
  const press = withoutHeldKeys(({ name }) => out.push(`${name} ${performance.now() - start}`));
  for (const key of keys) {
    if (typeof key === 'number') vi.advanceTimersByTime(key);
    else press({ name: key });
  }
  vi.runAllTimers();
  return out;
}

const rhythms = [250, 400, 700, 1000, 1200].flatMap((pause) =>
  [25, 85, 109].map((repeat) => [pause, repeat]),
);

// An Esc is known only after a wait, which is longer over ssh, so these go through the reader.
describe.each([
  ['enter', 'local', '\r'],
  ['esc', 'local', '\x1b'],
  ['esc', 'remote', '\x1b'],
])('a held %s on a %s terminal', (name, link, sequence) => {
  test.each(rhythms)('counts once, with a pause of %i ms and repeats every %i', (pause, repeat) => {
    const out = [];
    const onKey = withoutHeldKeys((key) => out.push(key.name));
    const reader = new KeyReader(onKey, link);
    for (const silence of [pause, ...Array(40).fill(repeat)]) {
      reader.read(sequence);
      vi.advanceTimersByTime(silence);
    }
    vi.runAllTimers();
    expect(out).toEqual([name]);
  });
});

test.each([
  ['a second Enter waits', ['enter', 350, 'enter'], ['enter 0', 'enter 460']],
  ['two in one write count', ['enter', 'enter'], ['enter 0', 'enter 0']],
  [
    'quick taps count at once',
    ['enter', 130, 'enter', 130, 'enter', 130, 'enter'],
    ['enter 0', 'enter 130', 'enter 260', 'enter 390'],
  ],
  [
    'quick taps after a pause count',
    ['enter', 500, 'enter', 130, 'enter'],
    ['enter 0', 'enter 610', 'enter 630'],
  ],
  [
    'a double tap after a long silence counts at once',
    ['enter', 2000, 'enter', 90, 'enter'],
    ['enter 0', 'enter 2000', 'enter 2090'],
  ],
  [
    'a hold outlasts a late repeat',
    ['enter', 300, 'enter', 30, 'enter', 190, 'enter'],
    ['enter 0'],
  ],
  ['taps count', ['enter', 200, 'enter', 200, 'enter'], ['enter 0', 'enter 310', 'enter 510']],
  [
    'after another key it never waits',
    ['enter', 'up', 300, 'enter'],
    ['enter 0', 'up 0', 'enter 300'],
  ],
  ['two Escs 0.4 s apart are two', ['esc', 400, 'esc'], ['esc 0', 'esc 510']],
  [
    'an Esc is no repeat of an Enter',
    ['enter', 300, 'esc', 30, 'enter'],
    ['enter 0', 'esc 300', 'enter 330'],
  ],
  [
    'another key ends a hold',
    ['enter', 300, 'enter', 30, 'enter', 'esc', 'esc'],
    ['enter 0', 'esc 330', 'esc 330'],
  ],
  ['after 1.2 s it never waits', ['enter', 1201, 'enter'], ['enter 0', 'enter 1201']],
  [
    'another key releases it first',
    ['enter', 300, 'enter', 20, 'up'],
    ['enter 0', 'enter 320', 'up 320'],
  ],
  [
    'a press after a hold counts',
    ['enter', 300, 'enter', 30, 'enter', 300, 'enter'],
    ['enter 0', 'enter 740'],
  ],
  ['other keys repeat freely', ['up', 30, 'up', 30, 'up'], ['up 0', 'up 30', 'up 60']],
])('%s', (_, keys, out) => {
  expect(passed(...keys)).toEqual(out);
});
