import { describe, expect, test } from 'vitest';
import { choicesIn } from '../../source/engine/flow/menu.js';
import { movedIn } from '../../source/ui/input/moves.js';
import { goTo } from '../support/actions.js';
import { useSampleData } from '../support/data.js';
import { openScreen } from '../support/screen.js';

const keys = {
  '↑': '\x1b[A',
  '↓': '\x1b[B',
  '→': '\x1b[C',
  '←': '\x1b[D',
  Home: '\x1b[H',
  End: '\x1b[F',
  PgUp: '\x1b[5~',
  PgDn: '\x1b[6~',
};

const usual = { columns: 80, rows: 24 };
const smallest = { columns: 40, rows: 12 };
const markerOn = (frame) => /› +(\w+) /.exec(frame)[1];

test.each([
  ['a', 'up', 'g'],
  ['c', 'down', 'f'],
  ['f', 'down', 'h'],
  ['h', 'down', 'b'],
  ['d', 'left', 'f'],
  ['f', 'right', 'd'],
  ['f', 'pageUp', 'c'],
  ['d', 'pageDown', 'g'],
  ['e', 'first', 'a'],
  ['d', 'last', 'h'],
])('in the rows abc, def and gh, from %s the move %s leads to %s', (from, move, to) => {
  expect(movedIn([[...'abc'], [...'def'], [...'gh']], from, move)).toBe(to);
});

test.each([
  ['puzzles', usual, '→ → → ← ↓ ↓ ←', '6 11 1 11 12 13 8'],
  ['puzzles', smallest, '→ → → ← ↓ ↓ ←', '6 11 1 11 12 13 8'],
  ['puzzles', usual, '→ End Home PgDn → PgUp', '6 m 1 r m 6'],
  ['puzzles', smallest, '← ↑ → ↑', '11 r m l'],
  ['menu', usual, '→ ↑ ↑ ← ← ↓', '1 p 7 m e p'],
  ['menu', smallest, 'End ↑ → →', 'm 8 9 7'],
  ['levels', usual, '← End PgUp PgDn Home', '1 m 1 m 1'],
])('in the %s at %j, the keys %s go to %s', async (list, size, pressed, reached) => {
  const screen = await openScreen({ ...size, words: [list] });
  const markers = [];
  for (const name of pressed.split(' ')) markers.push(markerOn(await screen.press(keys[name])));
  expect(markers.join(' ')).toBe(reached);
});

describe.each([usual, smallest])('at $columns×$rows', (size) => {
  test.each(['menu', 'levels', 'puzzles'])(
    'the arrows reach every choice in the %s',
    async (list) => {
      const screen = await openScreen({
        ...size,
        words: [list],
      });
      const reached = new Set();
      for (let rows = 0; rows < 9; rows++) {
        // Each row is gone round until the marker is back where it came in.
        const first = markerOn(await screen.press(keys['↓']));
        do reached.add(markerOn(await screen.press(keys['→'])));
        while (markerOn(screen.frame()) !== first);
      }
      expect(reached).toEqual(new Set(choicesIn(list, screen.state()).map(({ key }) => key)));
    },
  );
});

test('the smallest list of puzzles keeps its set for a text that names no row', async () => {
  const screen = await openScreen({ ...smallest, words: ['puzzles'] });
  expect(await screen.type(`${keys['→']}zz`)).toContain('← Overshoot →');
});

test.each(['help', 'stats'])('the %s page takes the keys for its pages and ends', async (place) => {
  useSampleData();
  const screen = await openScreen({ ...smallest, words: ['menu'], actions: [goTo(place)] });
  const top = screen.frame();
  expect(await screen.press(keys.PgDn)).toMatch(/↑ [89] lines above/);
  expect(await screen.press(keys.End)).toMatch(/lines above$/m);
  expect(await screen.press(keys.PgUp)).toMatch(/↓ (9|10) lines below/);
  expect(await screen.press(keys.Home)).toBe(top);
});

test('How to play keeps its place through a resize', async () => {
  const screen = await openScreen({ ...smallest, words: ['menu'], actions: [goTo('help')] });
  while (!/^.*\nThe coach\n/.test(screen.frame())) await screen.press(keys['↓']);
  const before = screen.frame();
  expect((await screen.resize(usual)).split('\n')[2]).toContain('The coach');
  await screen.resize({ columns: 30, rows: 8 });
  expect(await screen.resize(smallest)).toBe(before);
});
