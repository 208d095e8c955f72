import { expect, test } from 'vitest';
import { goTo } from '../support/actions.js';
import { useSampleData } from '../support/data.js';
import { openScreen } from '../support/screen.js';

const huge = { columns: 200, rows: 50 };
const onPage = (place, size) => openScreen({ ...size, words: ['menu'], actions: [goTo(place)] });

/** The rows between the header and the help line, without the frame. */
const bodyOf = (frame) =>
  frame
    .split('\n')
    .slice(1, -1)
    .map((line) => line.slice(1, -1));

function marginsOf(frame) {
  const rows = bodyOf(frame);
  const filled = rows.filter((row) => row.trim());
  return {
    left: Math.min(...filled.map((row) => row.search(/\S/))),
    right: Math.min(...filled.map((row) => row.length - row.trimEnd().length)),
    top: rows.findIndex((row) => row.trim()),
    bottom: rows.toReversed().findIndex((row) => row.trim()),
  };
}

test.each([
  [100, 30, 96, 30],
  [120, 30, 116, 30],
  [200, 50, 140, 46],
  [120, 14, 90, 14],
])('in %i×%i the page is %i×%i', async (columns, rows, width, height) => {
  const lines = (await openScreen({ columns, rows })).frame().split('\n');
  expect([lines[0].length, lines.length]).toEqual([width, height]);
});

test.each(['menu', 'levels', 'puzzles', 'custom', 'stats'])(
  'the %s page is in the middle of a large frame',
  async (place) => {
    const { left, right, top, bottom } = marginsOf((await onPage(place, huge)).frame());
    expect(Math.abs(left - right)).toBeLessThanOrEqual(2);
    expect(Math.abs(top - bottom)).toBeLessThanOrEqual(4);
  },
);

test('prose wraps at 80 columns, however wide the page', async () => {
  const rows = bodyOf((await onPage('help', huge)).frame());
  expect(Math.max(...rows.map((row) => row.trim().length))).toBe(80);
});

test('the stats use the rows before they scroll', async () => {
  useSampleData();
  const frame = (await onPage('stats', huge)).frame();
  expect(frame).toContain('The trend leaves out');
  expect(frame).not.toContain('below');
});

test.each([
  [33, 4],
  [34, 7],
])('in %i rows the question mark, the number and the logo take %i', async (rows, height) => {
  const rowsOfBlocks = (frame) => frame.split('\n').filter((line) => /[▀▄█]/.test(line)).length;
  const round = await openScreen({ columns: 80, rows, words: ['custom'] });
  // The question mark has a row of no pixels over its dot.
  expect(rowsOfBlocks(round.frame())).toBe(Math.min(height, 6));
  expect(rowsOfBlocks(await round.type('84\r'))).toBe(height);
  expect(rowsOfBlocks((await onPage('menu', { columns: 80, rows })).frame())).toBe(height);
});
