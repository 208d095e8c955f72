import { outcomeOf } from './board.js';
import { parseEntry } from './entry.js';
import type { Feedback } from './messages.js';
import type { Mode } from './modes.js';
import { draw, type Random } from './random.js';
import { answerTo, type Round, type RoundView, viewRound, withGuess } from './round.js';

export type State = {
  readonly mode: Mode;
  readonly round: Round;
  readonly feedback?: Feedback;
  readonly isOver: boolean;
};

export type View = Omit<State, 'round'> & { readonly round: RoundView };

export type Action = { readonly type: 'submit'; readonly text: string } | { readonly type: 'quit' };

export function start(mode: Mode, random: Random): State {
  const [secret] = draw(random, mode.rules);
  return { mode, round: { rules: mode.rules, secret, turns: [] }, isOver: false };
}

export function transition(state: State, action: Action): State {
  if (state.isOver) return state;
  if (action.type === 'quit') return { ...state, isOver: true };
  const entry = parseEntry(action.text, state.round.rules);
  switch (entry.kind) {
    case 'empty':
      return { ...state, feedback: undefined };
    case 'quit':
      return { ...state, isOver: true };
    case 'refused':
      return { ...state, feedback: entry.refusal };
    case 'guess': {
      const round = withGuess(state.round, entry.value);
      const feedback = answerTo(round, entry.value);
      return { ...state, round, feedback, isOver: outcomeOf(round) !== undefined };
    }
  }
}

export function viewOf(state: State): View {
  return { ...state, round: viewRound(state.round) };
}
