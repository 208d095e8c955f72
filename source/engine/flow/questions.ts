import type { Question } from './state.js';

export const questionTexts: Record<Question, string> = {
  again: 'Play again? (Y/N)',
  continue: 'Continue? (Y/N)',
  leave: 'Leave this round? (Y/N)',
  'end-run': 'End this run? (Y/N)',
  undo: 'Undo the last answer? (Y/N)',
};
