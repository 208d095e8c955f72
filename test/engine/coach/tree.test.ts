import { expect, test } from 'vitest';
import { treeOf } from '../../../source/engine/coach/tree.js';
import { puzzles } from '../../../source/engine/modes/puzzle-sets.js';
import { withTurn } from '../../../source/engine/round/board.js';
import { fairHints, guessesNeeded } from '../../../source/engine/round/solver.js';
import { boardOf, safeOnes } from '../../support/puzzles.js';

/** The safe guesses at each depth, over every way that the solver lets the round go. */
function safeRows(boards) {
  if (boards.length === 0) return [];
  const next = boards.flatMap((board) =>
    safeOnes(board).flatMap((guess) =>
      fairHints(board, guess)
        .map(({ answer }) => withTurn(board, { guess, answer }))
        .reverse(),
    ),
  );
  return [boards.flatMap(safeOnes), ...safeRows(next)];
}

test.each([1, 2, 3])("puzzle %i's tree has every safe guess, and no other", (number) => {
  const board = boardOf(number, '');
  expect(treeOf(board).rows).toEqual(safeRows([board]));
});

test.each([1, 2, 3])("puzzle %i's closing sum doubles, and is the solver's reach", (number) => {
  const { closing, guesses } = puzzles[number - 1];
  const [, sum, total] = /(1 \+ .*) = (\d+)/.exec(closing);
  const doubles = Array.from({ length: guesses }, (_, index) => 2 ** index).join(' + ');
  expect(doubles).toMatch(new RegExp(`^${sum.replaceAll('+', '\\+').replace('…', '.*')}$`));
  const neededFor = (max) => guessesNeeded({ rules: { min: 1, max, hints: true }, turns: [] });
  expect([neededFor(Number(total)), neededFor(Number(total) + 1)]).toEqual([guesses, guesses + 1]);
});
