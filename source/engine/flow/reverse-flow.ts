import {
  isContradicted,
  type Reply,
  reverseBoard,
  withoutLastReply,
  withReply,
} from '../modes/reverse-board.js';
import type { Range } from '../round/range.js';
import { cueFor, type Step, step } from './effects.js';
import { show } from './navigation.js';
import type { Reverse, State } from './state.js';

export function startReverse(state: State, range: Range): State {
  return show(state, { name: 'reverse', board: reverseBoard(range) });
}

export function reply(state: State, screen: Reverse, answer: Reply): Step {
  const board = withReply(screen.board, answer);
  const next = show(state, { ...screen, board });
  if (isContradicted(board))
    return step({ ...next, question: 'undo' }, ...cueFor(state, 'refused'));
  const question = answer === 'correct' ? 'again' : undefined;
  return step({ ...next, question }, ...cueFor(state, answer));
}

export function undo(state: State, screen: Reverse): State {
  return show(state, { ...screen, board: withoutLastReply(screen.board) });
}
