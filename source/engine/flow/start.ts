import type { Game, GameMaker } from '../modes/mode.js';
import { draw } from '../round/random.js';
import { newRound, type Opponent } from '../round/round.js';
import { noScore } from '../round/scoring.js';
import { guessesNeeded } from '../round/solver.js';
import { type Step, step } from './effects.js';
import { show } from './navigation.js';
import type { Play, Run, State } from './state.js';

/** Starts a round of the game, on the screen that suits whoever answers. */
export function startRound(before: State, game: Game, run?: Run): State {
  // Help that was asked for in one lesson must not stop the learner from trying the next alone.
  const state = game.lesson ? { ...before, isCoachOn: before.startsCoached } : before;
  const { rules, secretSource, hasCoach } = game;
  const play = (opponent: Opponent): Play => ({
    name: 'play',
    game,
    round: newRound(rules, opponent),
    wasCoached: hasCoach && state.isCoachOn,
    run,
  });
  switch (secretSource.kind) {
    case 'random': {
      const [secret, random] = draw(state.random, rules);
      return show({ ...state, random }, play({ kind: 'honest', secret }));
    }
    case 'fixed':
      return show(state, play({ kind: 'honest', secret: secretSource.secret }));
    case 'none': {
      // Solved as it opens, so that no key has to wait for the solver's table.
      guessesNeeded({ rules, turns: [] });
      const [seed, random] = draw(state.random, { min: 0, max: 2 ** 32 });
      return show({ ...state, random }, play({ kind: 'dodging', seed }));
    }
    case 'player':
      return show(state, { name: 'reverse', game, board: { rules, turns: [] } });
  }
}

export function startGame(state: State, game: Game): Step {
  if (game.saves.kind !== 'run') return step(startRound(state, game));
  const run = { score: noScore, tookRecord: false };
  return step(startRound(state, game, run), { type: 'read-high-score' });
}

export function startMadeGame(state: State, make: GameMaker): Step {
  const [game, random] = make(state.random);
  return startGame({ ...state, random }, game);
}
