import { expect, test, vi } from 'vitest';
import { watchOverdrawing } from '../support/overdrawing.js';
import { openScreen } from '../support/screen.js';

vi.mock('../../source/engine/modes/table.js', async (importReal) => {
  const real = await importReal();
  const [first] = real.modesInMenuOrder;
  const more = [...'xyz'].map((key) => ({
    ...first,
    menu: { ...first.menu, key, label: 'Extra' },
  }));
  return { ...real, modesInMenuOrder: [...real.modesInMenuOrder, ...more] };
});

vi.mock('../../source/engine/modes/puzzle-sets.js', async (importReal) => {
  const real = await importReal();
  return { ...real, puzzles: [...real.puzzles, ...real.puzzles.slice(0, 3)] };
});

test.each([
  ['menu', '1 2 3 4 5 6 x y z 7 e p'],
  ['puzzles', '1 2 3 4 5 16 17 18 h r'],
])('with more rows than room, the %s scroll to each', async (word, keys) => {
  const overdrawn = watchOverdrawing();
  const screen = await openScreen({ columns: 40, rows: 12, words: [word] });
  expect(screen.frame()).toMatch(/ ↓$/m);
  for (const key of keys.split(' ')) {
    expect(screen.frame()).toMatch(new RegExp(`› +${key} `));
    expect([screen.frame().split('\n').length, overdrawn()], screen.frame()).toEqual([12, []]);
    if (key === 'z') expect(screen.frame()).toMatch(/ ↑$/m);
    await screen.type('j');
  }
});
