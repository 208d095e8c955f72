import {
  type Board,
  boardAfter,
  guessesLeft,
  isRuledOut,
  numbersLeft,
  positionOf,
  possibleRuns,
  type Turn,
  withTurn,
} from '../board.js';
import { middleOf } from '../range.js';
import { guessesToHalve } from '../rules.js';
import { guessesText, numbersText, sumText, type Wordings } from '../text.js';
import type { Variant, WhatIsLeft } from './variant.js';

function whatIsLeft(board: Board): WhatIsLeft {
  const position = positionOf(board);
  const { min, max } = position.possible;
  const count = numbersText(numbersLeft(position));
  const range = min === max ? `only ${min}` : `${min} to ${max}`;
  return {
    summary: `${board.rules.hints ? range : count} still possible`,
    captions: [],
  };
}

/** One guess can find one number, the next two more, the next four, and so on. */
export function halvingSum(guesses: number): string {
  return sumText(Array.from({ length: guesses }, (_, index) => 2 ** index));
}

export function halvingShortfall(numbers: number, guesses: number): string {
  return `left ${numbersText(numbers)}, and ${guessesText(guesses)} can check only ${halvingSum(guesses)}.`;
}

function news(board: Board): string | undefined {
  const last = board.turns.at(-1);
  const wasWasted = last && isRuledOut(positionOf(boardAfter(board, -1)), last.guess);
  return wasWasted ? `${last.guess} was already ruled out` : undefined;
}

function method(board: Board): string | undefined {
  const { possible } = positionOf(board);
  const { min, max } = possible;
  const sign = (min + max) % 2 === 0 ? '=' : '≈';
  return min < max ? `The middle: (${min} + ${max}) / 2 ${sign} ${middleOf(possible)}` : undefined;
}

function prospect(board: Board, turn: Turn): Wordings {
  const numbers = numbersLeft(positionOf(withTurn(board, turn)));
  return [`${numbersText(numbers)} ${turn.answer}`, `${numbers} ${turn.answer}`];
}

export const noTwist: Variant = {
  candidates(board) {
    const all = possibleRuns(positionOf(board));
    return { all, fitting: all, doubtful: [] };
  },
  guessesNeeded: (board) => guessesToHalve(numbersLeft(positionOf(board))),
  isWasted: (board, guess) => isRuledOut(positionOf(board), guess),
  suddenLoss: () => undefined,
  whatIsLeft,
  ration: () => undefined,
  news,
  prospect,
  method,
  shortfall: (board) => halvingShortfall(numbersLeft(positionOf(board)), guessesLeft(board)),
  hasSum: true,
  revelation: () => undefined,
};
