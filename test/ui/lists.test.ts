import { expect, test } from 'vitest';
import { choicesIn } from '../../source/engine/flow/menu.js';
import { useSampleData } from '../support/data.js';
import { watchOverdrawing } from '../support/overdrawing.js';
import { expectToFit } from '../support/page-rules.js';
import { openScreen } from '../support/screen.js';

// A list does not scroll, so a new row must find room on the smallest page.
test.each(['menu', 'levels', 'puzzles'])('every row of the %s fits 40×12', async (list) => {
  useSampleData();
  const overdrawn = watchOverdrawing();
  const size = { columns: 40, rows: 12 };
  const screen = await openScreen({ ...size, words: [list] });
  for (const { key, label } of choicesIn(list, screen.state())) {
    const frame = await screen.type(`\x15${key}`);
    expect(frame).toMatch(new RegExp(`› +${key} ${label}`));
    expectToFit(frame, size);
    expect(overdrawn(), frame).toEqual([]);
  }
});
