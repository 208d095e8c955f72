import { type Advice, advise } from '../coach/odds.js';
import { allowsCoach } from '../modes/table.js';
import { outcomeOf } from '../round/board.js';
import { type RoundView, viewRound } from '../round/round.js';
import { beats } from '../round/scoring.js';
import type { Play, Run, Screen, State } from './state.js';

export type PlayView = Omit<Play, 'round'> & { readonly round: RoundView };

/** The state without the secret, and without the generator that would give it away. */
export type View = Omit<State, 'screen' | 'random'> & {
  readonly screen: Exclude<Screen, Play> | PlayView;
};

export function viewOf({ random: _, screen, ...rest }: State): View {
  return {
    ...rest,
    screen: screen.name === 'play' ? { ...screen, round: viewRound(screen.round) } : screen,
  };
}

/** Undefined unless the coach is on for this round. */
export function liveAdvice({ isCoachOn }: View, { mode, round }: PlayView): Advice | undefined {
  const isCoaching = isCoachOn && allowsCoach(mode) && !outcomeOf(round);
  return isCoaching ? advise(round, mode.points) : undefined;
}

/** Another window may have beaten the run since it took the record. */
export function holdsRecord({ records: { highScore } }: View, run: Run): boolean {
  return run.tookRecord && !(highScore && beats(highScore, run.score));
}
