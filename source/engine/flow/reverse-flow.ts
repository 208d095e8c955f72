import { isContradicted, type Reply, readReply, replyHelp, withReply } from '../modes/reverse.js';
import { boardAfter } from '../round/board.js';
import { means, wordOf } from '../round/entry.js';
import { cueFor, refuse, type Step, step } from './effects.js';
import { show } from './navigation.js';
import type { ReverseState, State } from './state.js';

function reply(state: State, screen: ReverseState, answer: Reply): Step {
  const board = withReply(screen.board, answer);
  const next = show(state, { ...screen, board });
  if (isContradicted(board)) {
    return step({ ...next, question: 'undo' }, ...cueFor(state, 'refused'));
  }
  const question = answer === 'correct' ? 'again' : undefined;
  return step({ ...next, question }, ...cueFor(state, answer));
}

export function undoReply(state: State, screen: ReverseState): Step {
  return step(show(state, { ...screen, board: boardAfter(screen.board, -1), hasTakenBack: true }));
}

export function enterReply(state: State, screen: ReverseState, text: string): Step {
  if (means(text, 'undo')) return undoReply(state, screen);
  const answer = readReply(text);
  if (answer) return reply(state, screen, answer);
  return wordOf(text) === '' ? step(state) : refuse(state, replyHelp);
}
