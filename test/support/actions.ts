import { replies } from '../../source/engine/modes/reverse-board.js';

export const submit = (text) => ({ type: 'submit', text: String(text) });
export const guesses = (...texts) => texts.map(submit);
export const countTo = (last) => Array.from({ length: last }, (_, index) => submit(index + 1));
export const yes = { type: 'decide', isYes: true };
export const no = { type: 'decide', isYes: false };
export const goTo = (place) => ({ type: 'open', place });
export const back = { type: 'back' };
export const switchCoach = { type: 'toggle-coach' };

/** Reverse's answers, by their first letters. */
export const answering = (letters) =>
  [...letters].map((letter) => ({
    type: 'reply',
    reply: replies.find((each) => each[0] === letter),
  }));
