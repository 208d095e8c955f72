import { type Board, overshootsLeft } from './board.js';
import { candidatesOf } from './candidates.js';
import { lieFor } from './liar.js';
import { countIn, type Range, runsText } from './range.js';
import { counted } from './text.js';

/** Undefined where the rules set no limit on them. */
export function overshootsText(board: Board): string | undefined {
  const left = overshootsLeft(board);
  if (left === Number.POSITIVE_INFINITY) return undefined;
  return `${left > 0 ? counted(left, 'overshoot') : 'no overshoot'} left`;
}

export function fittingText(runs: readonly Range[]): string {
  return `${runsText(runs)} ${countIn(runs) === 1 ? 'fits' : 'fit'} every hint`;
}

export function ifLiedText(runs: readonly Range[]): string {
  return `${runsText(runs)} if one was a lie`;
}

/** For when no number fits every hint, so that all the hints to come are true. */
export function lieToldText(board: Board): string {
  const suspects = candidatesOf(board).ifLied.flatMap(({ min }) => lieFor(board, min) ?? []);
  return `The lie is told: it was hint ${suspects.sort((a, b) => a - b).join(' or ')}`;
}
