import type { View } from '../engine/flow/view.js';
import type { Board } from '../engine/round/board.js';
import { candidatesOf } from '../engine/round/candidates.js';
import { hasLiar } from '../engine/round/liar.js';
import { numbersLeft, positionOf } from '../engine/round/position.js';
import { runsText } from '../engine/round/range.js';
import { counted } from '../engine/round/text.js';
import {
  fittingText,
  ifLiedText,
  lieToldText,
  overshootsText,
} from '../engine/round/twist-text.js';

// Said only when both ends are a terminal. Over pipes the lines are a promise to other programs.

function possibleText(board: Board): string {
  const position = positionOf(board);
  const { min, max } = position.possible;
  const range = min === max ? `only ${min}` : `${min} to ${max}`;
  return `${board.rules.hints ? range : counted(numbersLeft(position), 'number')} still possible`;
}

function liarText(board: Board): string {
  const { fitting, ifLied } = candidatesOf(board);
  if (ifLied.length === 0) return possibleText(board);
  if (fitting.length === 0) return `${runsText(ifLied)} still possible. ${lieToldText(board)}`;
  return `${fittingText(fitting)}; ${ifLiedText(ifLied)}`;
}

function statusLine(board: Board): string {
  const { rules, turns } = board;
  const limit = rules.guesses === null ? '(no limit)' : `of ${rules.guesses}`;
  const facts = [hasLiar(board) ? liarText(board) : possibleText(board), overshootsText(board)];
  return `Guess ${turns.length + 1} ${limit}: ${facts.filter(Boolean).join(', ')}`;
}

/** What a person needs to hear, and the full screen would have shown, before the next prompt. */
export function statusLines({ screen, statusMessage, isExiting }: View): string[] {
  const status = screen.name === 'play' && !isExiting ? statusLine(screen.board) : undefined;
  return [statusMessage, status].filter((line) => line !== undefined);
}
