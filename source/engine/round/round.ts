import { type Answer, type Board, outcomeOf } from './board.js';

export type Round = Board & { readonly secret: number };

/** A round as a front end may see it: the secret is there only once the round is over. */
export type RoundView = Board & { readonly secret?: number };

export function answerTo({ rules, secret }: Omit<Round, 'turns'>, guess: number): Answer {
  if (guess === secret) return 'correct';
  if (!rules.hints) return 'miss';
  return guess < secret ? 'higher' : 'lower';
}

export function withGuess(round: Round, guess: number): Round {
  if (outcomeOf(round)) return round;
  return { ...round, turns: [...round.turns, { guess, answer: answerTo(round, guess) }] };
}

export function viewRound(round: Round): RoundView {
  return outcomeOf(round) ? round : { rules: round.rules, turns: round.turns };
}
