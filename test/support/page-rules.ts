import { stripVTControlCharacters } from 'node:util';
import { expect } from 'vitest';
import { splitBy } from '../../source/engine/coach/split.js';
import { readGuess } from '../../source/engine/round/entry.js';
import { feedbackTexts } from '../../source/engine/round/messages.js';
import { sizeOf } from '../../source/engine/round/range.js';
import { lastingGrid } from '../../source/ui/pictures/number-line.js';
import { planFor } from '../../source/ui/plan.js';

// What is true of every page, at every size that shows one.

const [up, down, right] = ['A', 'B', 'C'].map((final) => `\x1b[${final}`);

/** A sentence may wrap beside the frame, or beside a big figure. */
export const asOneLine = (text) => text.replace(/[\s│▀▄█]+/g, ' ');

export function expectToFit(frame, { columns, rows }) {
  const lines = frame.split('\n');
  expect(lines.length, 'rows').toBe(Math.min(rows, 46));
  expect(lines.filter((line) => line.length > columns)).toEqual([]);
}

function cornerOf(frame, pattern) {
  const lines = frame.split('\n');
  const row = lines.findIndex((line) => pattern.test(line));
  return row < 0 ? undefined : `${lines[row].search(pattern)},${row}`;
}

const numbersAndMarks = /^[ │\d·▲▼×★◆[\]()]+$/;

/** Reverse's warning of a clash can wrap just before its last word, as in `7` or `7)`. */
const isEndOfAHint = (styled, line) => /;136m/.test(styled) && /^[ │]*\d+\)?[ │]*$/.test(line);

/** The history's rows can look like the grid's, but only they have a muted figure. */
function isGridRow(styledLine) {
  const isStyledAsGrid = /\[1m|[·▲▼×]/.test(styledLine) && !/;244m *\d/.test(styledLine);
  const line = stripVTControlCharacters(styledLine);
  return isStyledAsGrid && numbersAndMarks.test(line) && !isEndOfAHint(styledLine, line);
}

/** Where each number that the grid shows has its last digit. */
export function gridOn(styledFrame) {
  const places = new Map();
  for (const [row, line] of styledFrame.split('\n').entries()) {
    if (!isGridRow(line)) continue;
    for (const { 0: digits, index } of stripVTControlCharacters(line).matchAll(/\d+/g)) {
      places.set(Number(digits), { column: index + digits.length, row });
    }
  }
  return places;
}

/** A short page keeps no second row free for the hint, so that pushes its one row of numbers down. */
export function numberPlacesOn(styledFrame, size) {
  const mayBePushed = planFor(size).hintRows === 1;
  return [...gridOn(styledFrame)].map(([number, { column, row }]) => [
    `number ${number}`,
    mayBePushed ? `${column}` : `${column},${row}`,
  ]);
}

/** A grid has all of its places or none, and its brackets pair. A framed page that shows a guess has it. */
export function expectAWholeGrid(styledFrame, { name, board, lookBack }, size) {
  const { gridWidth, gridRows, hasFrame } = planFor(size);
  const rows =
    lastingGrid(lookBack?.board ?? board, { width: gridWidth, rows: gridRows })?.rows ?? [];
  const lines = styledFrame.split('\n').filter(isGridRow).map(stripVTControlCharacters);
  if (lines.length === 0 && !(hasFrame && (name === 'play' || lookBack))) return;
  const places = lines.map((line) => line.match(/\d+[▲▼×★◆]?|[·▲▼×★◆]/g).length);
  expect(places, 'the places in each row of the grid').toEqual(rows.map(sizeOf));
  for (const line of lines) {
    expect(line.replace(/\[[^[\]()]+\]|\([^[\]()]+\)/g, ''), 'unpaired').not.toMatch(/[[\]()]/);
  }
}

/** Where the other parts of a round's page are. A part that is not drawn has no place. */
export function placesOn(styledFrame) {
  const lines = styledFrame.split('\n').map((line) => (isGridRow(line) ? '' : line));
  const frame = stripVTControlCharacters(lines.join('\n'));
  const header = frame.split('\n').find((line) => /\w/.test(line));
  return Object.entries({
    title: /^\W*\S.*?(?= {2}| ─|$)/.exec(header)[0],
    'first square': cornerOf(header, /[■□]/),
    'last square': cornerOf(header, /[■□](?!.*[■□])/),
    box: cornerOf(frame, /› /),
    hint: cornerOf(frame, /[▲▼×] (Please pick|Not that)/),
    history: cornerOf(frame, /(?<=\d +\d+ )[▲▼×★]/),
  });
}

/** For each thing that a help line can say, the ways to try it. One of them must do something. */
const helpKeys = [
  [/^enter guess$/, [['1', '\r']]],
  [/^enter /, [['\r']]],
  [/^esc /, [['\x1b']]],
  [/^tab /, [['\t']]],
  [/^ctrl\+t /, [['\x14']]],
  [/^space /, [[' ']]],
  [/^↑↓(←→)? |^↑ look back/, [[down], [up]]],
  [/^←→ /, [[right]]],
  [/^↑ higher/, [[up, '\r']]],
  [/^type u/, [['u', '\r']]],
  [/^type c/, [['c', '\r']]],
];

/** The help line's items, each with the keys that it names. Text that leads the row is left out. */
export function helpOn(frame) {
  const row = frame.split('\n').findLast((line) => /\w/.test(line));
  const items = row
    .replace(/^╰─ | ─+╯$/g, '')
    .trim()
    .split(' · ');
  return items.flatMap((text, index) => {
    const [, tries] = helpKeys.find(([pattern]) => pattern.test(text)) ?? [];
    if (index > 0) expect(tries, `the keys of "${text}"`).toBeDefined();
    return tries ? { text, tries } : [];
  });
}

export function expectAWayOut(frame) {
  expect(
    helpOn(frame)
      .map(({ text }) => text)
      .join(),
    'the help line',
  ).toMatch(/esc \w+/);
}

/** The things that the page must say whole, each in any one of its wordings. */
function wordsOwed({ screen, response, notices }, frame) {
  const { name, board, feedback, note, review, conclusion, lookBack } = screen;
  if (name === 'reverse') return [conclusion && [conclusion.text]];
  const displaced = notices.length > 0 && response && [response.texts];
  if (lookBack) {
    const { headlines, advice, split, news } = lookBack;
    const reason = lookBack.note.lines[0];
    const underBox = displaced || [advice.note[0], news && [news]];
    return [headlines, ...underBox, split?.lower, split?.higher, reason];
  }
  const firstOfNote = /╭.*╮higher/.test(frame) ? [` = ${board.rules.max} numbers`] : note?.lines[0];
  if (name === 'result') return [...(displaced || [[review.verdict]]), firstOfNote];
  if (name !== 'play') return [];
  const typed = readGuess(/› (.*)_/.exec(frame)?.[1] ?? '', board.rules);
  const isHint = ['higher', 'lower', 'miss'].includes(feedback);
  const split = typeof typed === 'number' && splitBy(board, typed, screen.hasCosts);
  return [
    isHint && !response?.isAboutNumber && [feedbackTexts[feedback]],
    firstOfNote,
    split?.lower,
    split?.higher,
  ];
}

export function expectWholeWords(frame, view) {
  const text = asOneLine(frame);
  const message = view.notices[0] ?? view.response;
  const messages = /› .*_ · /.test(frame) ? [] : [message?.texts];
  for (const wordings of [...wordsOwed(view, frame), ...messages].filter(Boolean)) {
    const isWhole = wordings.some((wording) => text.includes(asOneLine(wording)));
    expect(isWhole, `"${wordings[0]}" is whole`).toBe(true);
  }
}
