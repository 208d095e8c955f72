import { type Board, guessesLeft } from '../board.js';
import { isRuledOut, numbersLeft, positionOf, possibleRuns } from '../position.js';
import { guessesToHalve } from '../rules.js';
import { counted, guessesText } from '../text.js';
import type { Variant, WhatIsLeft } from './variant.js';

function whatIsLeft(board: Board): WhatIsLeft {
  const position = positionOf(board);
  const { min, max } = position.possible;
  const count = counted(numbersLeft(position), 'number');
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

export const noTwist: Variant = {
  candidates(board) {
    const all = possibleRuns(positionOf(board));
    return { all, fitting: all, doubtful: [] };
  },
  guessesNeeded: (board) => guessesToHalve(numbersLeft(positionOf(board))),
  isWasted: (board, guess) => isRuledOut(positionOf(board), guess),
  suddenLoss: () => undefined,
  whatIsLeft,
  shortfall,
  revelation: () => undefined,
};
