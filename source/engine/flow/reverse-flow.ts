import { isContradicted, type Reply, withoutLastReply, withReply } from '../modes/reverse-board.js';
import { isUnderWay } from '../round/round.js';
import { cueFor, type Step, step } from './effects.js';
import { show } from './navigation.js';
import type { ScreenFlow } from './screen-flow.js';
import { startRound } from './start.js';
import type { Reverse, State } from './state.js';

function reply(state: State, screen: Reverse, answer: Reply): Step {
  const board = withReply(screen.board, answer);
  const next = show(state, { ...screen, board });
  if (isContradicted(board)) {
    return step({ ...next, question: 'undo' }, ...cueFor(state, 'refused'));
  }
  const question = answer === 'correct' ? 'again' : undefined;
  return step({ ...next, question }, ...cueFor(state, answer));
}

function undo(state: State, screen: Reverse): Step {
  return step(show(state, { ...screen, board: withoutLastReply(screen.board) }));
}

/** The computer guesses, and the player answers. */
export const reverseFlow: ScreenFlow<Reverse> = {
  act(state, screen, action) {
    if (action.type === 'undo' && state.question !== 'leave') return undo(state, screen);
    return action.type === 'reply' && !state.question
      ? reply(state, screen, action.reply)
      : undefined;
  },
  onYes: (state, screen) =>
    state.question === 'undo' ? undo(state, screen) : step(startRound(state, screen.game)),
  warning: ({ board }) => (isUnderWay(board) ? 'leave' : undefined),
};
