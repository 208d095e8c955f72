import { expect, test } from 'vitest';
import { centre, repaint } from '../../source/terminal/painter.js';

test('a frame sits in the middle of the screen', () => {
  const rows = centre({ text: 'ab\ncd', width: 2 }, { columns: 6, rows: 4 });
  expect(rows).toEqual(['', '  ab', '  cd', '']);
});

test('only changed rows are written', () => {
  expect(repaint(['a', 'b'], ['a', 'b'])).toBe('');
  expect(repaint(['a', 'b'], ['a', 'c'])).toBe('\x1b[?2026h\x1b[2;1H\x1b[2Kc\x1b[?2026l');
});
