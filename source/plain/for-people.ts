import type { View } from '../engine/flow/view.js';
import type { Board } from '../engine/round/board.js';
import { counted } from '../engine/round/messages.js';
import { numbersLeft, positionOf } from '../engine/round/position.js';

// Said only when both ends are a terminal. Over pipes the lines are a promise to other programs.

function statusLine(board: Board): string {
  const { rules, turns } = board;
  const position = positionOf(board);
  const { min, max } = position.possible;
  const limit = rules.guesses === null ? '(no limit)' : `of ${rules.guesses}`;
  const range = min === max ? `only ${min}` : `${min} to ${max}`;
  const left = rules.hints ? range : counted(numbersLeft(position), 'number');
  return `Guess ${turns.length + 1} ${limit}: ${left} still possible`;
}

/** What a person needs to hear, and the full screen would have shown, before the next prompt. */
export function linesForPeople({ screen, aside, isExiting }: View): string[] {
  const status = screen.name === 'play' && !isExiting ? statusLine(screen.board) : undefined;
  return [aside, status].filter((line) => line !== undefined);
}
