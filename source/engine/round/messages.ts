import type { Answer } from './board.js';
import type { GuessFault } from './entry.js';
import type { Range } from './range.js';
import type { Wordings } from './text.js';

/** What came of the latest guess. */
export type Feedback = Answer | 'taken-back';

export function promptTexts({ min, max }: Range): Wordings {
  return [`Pick a number between ${min} and ${max}`, `${min} to ${max}`];
}

export const feedbackTexts: Record<Feedback, string> = {
  higher: 'Please pick a higher number',
  lower: 'Please pick a lower number',
  miss: 'Not that one',
  correct: 'You win!',
  'taken-back': 'Taken back: try another number',
};

export function faultText(fault: GuessFault, { min, max }: Range): string {
  const texts: Record<GuessFault, string> = {
    'out-of-range': `Your guess is not between ${min} and ${max}, please try again`,
    'not-a-whole-number': 'Please enter a whole number',
    'too-long': 'That entry is too long',
  };
  return texts[fault];
}

export function lossTexts(secret: number): Wordings {
  return [`You lose, the number to guess was ${secret}`, `You lose, it was ${secret}`];
}

export const yesOrNoTexts: Wordings = ['Enter y for yes, or n for no', 'Enter y or n'];
