export const submit = (text) => ({ type: 'submit', text: String(text) });
export const guesses = (...texts) => texts.map(submit);
export const countTo = (last) => Array.from({ length: last }, (_, index) => submit(index + 1));
export const win = ({ screen }) => submit(screen.round.opponent.secret);
export const yes = submit('y');
export const no = submit('n');
export const goTo = (place) => ({ type: 'open', place });
export const back = { type: 'back' };
export const lookAt = (ordinal) => ({ type: 'look-at', ordinal });
export const switchCoach = { type: 'toggle-coach' };

/** Reverse's answers, by their first letters. */
export const answering = (letters) => guesses(...letters);
