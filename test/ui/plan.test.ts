import { expect, test } from 'vitest';
import { classic } from '../../source/engine/modes/classic.js';
import { numbersIn } from '../../source/engine/round/range.js';
import { historyHeight } from '../../source/ui/components/history-panel.js';
import { bigTextRows } from '../../source/ui/pictures/big-font.js';
import { roomyOrTightGrid } from '../../source/ui/pictures/number-grid.js';
import { extras, planFor, smallestSize } from '../../source/ui/plan.js';

const everySize = numbersIn({ min: 40, max: 220 }).flatMap((columns) =>
  numbersIn({ min: 12, max: 60 }).map((rows) => ({ columns, rows })),
);

function hasGrid({ gridWidth, gridRows }, range) {
  return roomyOrTightGrid(range, { width: gridWidth, rows: gridRows }) !== undefined;
}

/** The sizes at which one more column or one more row gives less of something. */
function sizesThatLose(amountIn) {
  const amounts = new Map(
    everySize.map((size) => [`${size.columns}×${size.rows}`, Number(amountIn(planFor(size)))]),
  );
  const at = (columns, rows) => amounts.get(`${columns}×${rows}`) ?? Number.POSITIVE_INFINITY;
  return everySize.filter(
    ({ columns, rows }) =>
      Math.min(at(columns + 1, rows), at(columns, rows + 1)) < at(columns, rows),
  );
}

test.each([
  ['the frame', (plan) => plan.hasFrame],
  ['the big figure', (plan) => plan.figureWidth > 0],
  ['the doubled figure', (plan) => plan.figureScale],
  ['the history as a list', (plan) => plan.hasHistoryList],
  // A grid that fits some room fits any larger one, so these two stand for every range.
  ['rows for the grid', (plan) => plan.gridRows],
  ['columns for the grid', (plan) => plan.gridWidth],
  ["Classic's grid", (plan) => hasGrid(plan, { min: 1, max: 100 })],
  ["Arcade's grid", (plan) => hasGrid(plan, { min: 1, max: 50 })],
])('from 40×12 to 220×60, a larger terminal never loses %s', (_, amountIn) => {
  expect(sizesThatLose(amountIn)).toEqual([]);
});

test.each([
  ['the frame', 68, 21, (plan) => plan.hasFrame],
  ["Classic's grid", 62, 23, (plan) => hasGrid(plan, { min: 1, max: 100 })],
  ['the doubled figure', 80, 34, (plan) => plan.figureScale === 2],
])('%s starts at %i×%i', (_, columns, rows, isIn) => {
  const has = (size) => isIn(planFor({ columns, rows, ...size }));
  expect([has({}), has({ columns: columns - 1 }), has({ rows: rows - 1 })]).toEqual([
    true,
    false,
    false,
  ]);
});

test('every extra is granted by the first height that pays for it', () => {
  let rows = smallestSize.rows;
  for (const { cost, gives } of extras) {
    rows += cost;
    const plan = planFor({ columns: 220, rows });
    expect(plan).toMatchObject(gives);
    const headerAndHelp = 2;
    expect(plan.height + plan.airAtTop + plan.airAtBottom + headerAndHelp).toBe(rows);
  }
});

/** The rows that a round's parts take, each at its usual length. */
function rowsOfARound(plan) {
  const [promptRows, splitRows, noteRows] = [1, 1, plan.hasFrame ? 2 : 3];
  const besideFigure = plan.airOverPrompt + promptRows + plan.boxRows + plan.hintRows;
  const figure = plan.hasFrame ? bigTextRows(plan.figureScale) : 0;
  const numbers = plan.airOverNumbers + plan.gridRows + splitRows;
  const history = historyHeight({ rules: classic.rules, turns: [] }, plan);
  return Math.max(figure, besideFigure) + numbers + noteRows + history;
}

test("at every size a round's parts fit the height", () => {
  const isTooShort = (plan) => rowsOfARound(plan) > plan.height;
  expect(everySize.filter((size) => isTooShort(planFor(size)))).toEqual([]);
});

test('the last page is no larger in a large terminal than in one of 94×24', () => {
  const { gridWidth: _, ...modest } = planFor({ columns: 94, rows: 24 }, true);
  expect(planFor({ columns: 220, rows: 60 }, true)).toMatchObject(modest);
});
