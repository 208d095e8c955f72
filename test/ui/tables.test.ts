import { expect, test } from 'vitest';
import { statsSections } from '../../source/plain/stats.js';
import { Store } from '../../source/store/store.js';
import { goTo, win } from '../support/actions.js';
import { useSampleData } from '../support/data.js';
import { openScreen } from '../support/screen.js';

const openStats = (size) => openScreen({ ...size, words: ['menu'], actions: [goTo('stats')] });

const heading =
  /Best guesses|Per game|Points|Games|Date|Played|Won|Expected|Streak|Longest streak|Best/g;
const endsOf = (line, cell) => [...line.matchAll(cell)].map((each) => each.index + each[0].length);

/** Checks that every figure ends where a heading does, and counts the tables. */
function tablesIn(lines) {
  const isHeadings = (line) => /\w/.test(line) && line.replace(heading, '').trim() === '';
  const starts = lines.flatMap((line, row) => (isHeadings(line) ? row : []));
  for (const start of starts) {
    const columns = endsOf(lines[start], heading);
    const rows = lines.slice(start + 1, lines.indexOf('', start));
    const figures = rows.flatMap((row) => endsOf(row, /(?<=\S {2,})[<>]?\d[\d.%-]*/g));
    expect(new Set(figures), lines.join('\n')).toEqual(new Set(columns));
  }
  return starts.length;
}

test('in plain mode each heading stands over its figures', () => {
  useSampleData();
  const sections = statsSections(new Store().readProgress('2027-01-01'));
  expect(tablesIn(sections.flatMap(({ lines }) => [...lines, '']))).toBe(3);
});

test.each([
  [40, 3],
  [50, 3],
  [67, 3],
  [80, 2],
  [120, 2],
])('at %i columns each heading stands over its figures', async (columns, tables) => {
  useSampleData();
  const screen = await openStats({ columns, rows: 26 });
  const rowsOn = (frame) => frame.split('\n').map((line) => line.replace(/^│ {2}| *│$/g, ''));
  const first = 2;
  const lines = [];
  // Scrolling brings each row to the top, until the last page shows the rest.
  while (/↓ \d+ line/.test(screen.frame())) {
    lines.push(rowsOn(screen.frame())[first]);
    await screen.type('j');
  }
  expect(tablesIn([...lines, ...rowsOn(screen.frame()).slice(first)])).toBe(tables);
});

test.each([
  [80, true],
  [40, false],
])(
  'at %i columns the notes explain Expected only if the table has it: %s',
  async (columns, has) => {
    useSampleData();
    const screen = await openStats({ columns, rows: 46 });
    expect(screen.frame()).toContain('Best guesses: how often');
    expect(screen.frame().includes('Expected: how many')).toBe(has);
  },
);

test.each([
  [40, 12],
  [68, 21],
  [72, 20],
  [72, 21],
  [80, 24],
])('at %i×%i the stats have the longest streak', async (columns, rows) => {
  useSampleData();
  const screen = await openStats({ columns, rows });
  const frames = [screen.frame()];
  while (/↓ \d+ line/.test(screen.frame())) frames.push(await screen.type('j'));
  expect(frames.join('\n')).toMatch(/Streak +Longest streak/);
});

test.each([
  [['classic'], 5],
  [['levels', '4'], 3],
  [['arcade'], 6],
])('the chart for %j ends at %i guesses', async (words, last) => {
  await (await openScreen({ words, actions: [win] })).close();
  const frame = (await openStats()).frame();
  expect(frame.match(/(?<=^│ {2})\d(?= │)/gm).join('')).toBe('123456'.slice(0, last));
});
