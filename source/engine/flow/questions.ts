import { type Step, step } from './effects.js';
import { leave, returnToMenu } from './navigation.js';
import { startRound } from './play-flow.js';
import { startReverse, undo } from './reverse-flow.js';
import type { Question, State } from './state.js';

export const questionTexts: Record<Question, string> = {
  again: 'Play again? (Y/N)',
  continue: 'Continue? (Y/N)',
  leave: 'Leave this round? (Y/N)',
  'end-run': 'End this run? (Y/N)',
  undo: 'Undo the last answer? (Y/N)',
};

export function decide(state: State, isYes: boolean): Step {
  const { question, screen } = state;
  if (!question) return step(state);
  if (question === 'leave' || question === 'end-run') {
    return isYes ? returnToMenu(state) : step({ ...state, question: undefined });
  }
  if (isYes && screen.name === 'play') return step(startRound(state, screen.mode, screen.run));
  if (isYes && screen.name === 'reverse') {
    return step(
      question === 'undo' ? undo(state, screen) : startReverse(state, screen.board.rules),
    );
  }
  return leave(state);
}
