import type { Deal, Game } from '../modes/mode.js';
import type { Host } from '../round/host.js';
import { draw } from '../round/random.js';
import { newRound } from '../round/round.js';
import { noScore } from '../round/scoring.js';
import { guessesNeeded } from '../round/sure-win.js';
import { type Step, step } from './effects.js';
import { show } from './navigation.js';
import type { Play, Run, State } from './state.js';

/** Deals a round of the game, on the screen that suits whoever answers. */
export function startRound(state: State, game: Game, run?: Run): State {
  const { rules, answerer, hasCoach } = game;
  const play = (host: Host): Play => ({
    name: 'play',
    game,
    round: newRound(rules, host),
    wasCoached: hasCoach && state.isCoachOn,
    run,
  });
  switch (answerer.kind) {
    case 'random-secret': {
      const [secret, random] = draw(state.random, rules);
      return show({ ...state, random }, play({ kind: 'honest', secret }));
    }
    case 'fixed-secret':
      return show(state, play({ kind: 'honest', secret: answerer.secret }));
    case 'dodger': {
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

export function dealGame(state: State, deal: Deal): Step {
  const [game, random] = deal(state.random);
  return startGame({ ...state, random }, game);
}
