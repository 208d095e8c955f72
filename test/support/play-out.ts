import { numbersIn } from '../../source/engine/round/range.js';

// What a guess is worth, found by playing it against every secret. None of the coach's sums is used.

const sum = (values) => values.reduce((total, value) => total + value, 0);
const middleOf = (count) => (count - 1) >> 1;

/**
 * The counts that a guess and then halving leave on the way to one secret, with no limit. The guess
 * and the secret are places among the numbers left, and a guess that was ruled out has place -1.
 */
function countsTo(hints, count, guess, secret) {
  if (guess === secret) return [];
  const goOn = (left, place) => [left, ...countsTo(hints, left, middleOf(left), place)];
  if (guess < 0) return goOn(count, secret);
  if (!hints) return goOn(count - 1, secret < guess ? secret : secret - 1);
  return secret < guess ? goOn(guess, secret) : goOn(count - guess - 1, secret - guess - 1);
}

const playedOut = new Map();

/** Plays the guess, and then halving, against every number that is left. */
function playOut(rules, made, numbers, guess) {
  const [count, place] = [numbers.length, numbers.indexOf(guess)];
  const key = String([rules.guesses, rules.hints, made, count, place]);
  if (playedOut.has(key)) return playedOut.get(key);
  const paths = numbers.map((_, secret) => countsTo(rules.hints, count, place, secret));
  const ordinals = paths.map(({ length }) => made + 1 + length);
  const wins = ordinals.filter((ordinal) => ordinal <= (rules.guesses ?? ordinal));
  const steps = Math.max(...paths.map(({ length }) => length));
  const mostAt = (step) => Math.max(...paths.map((path) => path[step] ?? 0));
  const result = {
    wins: wins.length,
    guessesToWin: sum(wins),
    points: sum(wins.map((ordinal) => rules.points?.[ordinal - 1] ?? 1)),
    guessesWithNoLimit: sum(ordinals),
    longest: Math.max(...ordinals),
    most: mostAt(0),
    steps,
    chain: Array.from({ length: steps }, (_, step) => mostAt(step)).join(' → '),
  };
  playedOut.set(key, result);
  return result;
}

/** For each guess: the numbers before and after it, and how it and the middle play out. */
export function factsOfTurns({ board: { rules, turns }, opponent: { secret } }) {
  let numbers = numbersIn(rules);
  return turns.map(({ guess }, made) => {
    const before = numbers;
    const play = (first) => playOut(rules, made, before, first);
    const fitsHint = (each) => !rules.hints || each < guess === secret < guess;
    numbers = before.filter((each) => each !== guess && fitsHint(each));
    const middle = before[middleOf(before.length)];
    return {
      guess,
      middle,
      numbers: before,
      left: numbers,
      play,
      own: play(guess),
      best: play(middle),
    };
  });
}

export const isRuledOut = (f) => !f.numbers.includes(f.guess);
