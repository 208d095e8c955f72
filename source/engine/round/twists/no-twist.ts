import type { Board } from '../board.js';
import { isRuledOut, numbersLeft, positionOf, possibleRuns } from '../position.js';
import { guessesToHalve } from '../rules.js';
import { counted } from '../text.js';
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

export const noTwist: Variant = {
  candidates(board) {
    const all = possibleRuns(positionOf(board));
    return { all, fitting: all, doubtful: [] };
  },
  guessesNeeded: (board) => guessesToHalve(numbersLeft(positionOf(board))),
  isWasted: (board, guess) => isRuledOut(positionOf(board), guess),
  suddenLoss: () => undefined,
  whatIsLeft,
  revelation: () => undefined,
};
