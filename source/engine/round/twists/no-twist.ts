import type { Turn } from '../board.js';
import { type Board, boardAfter, guessesLeft, withTurn } from '../board.js';
import { isRuledOut, numbersLeft, positionOf, possibleRuns } from '../position.js';
import { middleOf } from '../range.js';
import { guessesToHalve } from '../rules.js';
import { counted, guessesText, numbersText, type Wordings } from '../text.js';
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

export function numbersAreLeft(count: number): string {
  return `${counted(count, 'number is', 'numbers are')} left`;
}

function shortfall(board: Board): string {
  const guesses = guessesLeft(board);
  const numbers = numbersAreLeft(numbersLeft(positionOf(board)));
  return `${numbers}, and ${guessesText(guesses)} can search only ${2 ** guesses - 1}.`;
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
  shortfall,
  revelation: () => undefined,
};
