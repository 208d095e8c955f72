import { expect, test } from 'vitest';
import { centre, repaint } from '../../source/terminal/painter.js';

test('a frame sits in the middle of the screen', () => {
  const picture = centre(
    { text: 'ab\ncd', width: 2, caret: { x: 1, y: 0 } },
    { columns: 6, rows: 4 },
  );
  expect(picture).toEqual({ lines: ['', '  ab', '  cd', ''], cursor: { x: 3, y: 1 } });
});

test('only changed rows are written', () => {
  const shown = { lines: ['a', 'b'] };
  expect(repaint(shown, { lines: ['a', 'b'] })).toBe('');
  expect(repaint(shown, { lines: ['a', 'c'] })).toBe(
    '\x1b[?2026h\x1b[?25l\x1b[2;1H\x1b[2Kc\x1b[?2026l',
  );
});
