import type { LogLabel } from '../modes/mode.js';
import type { SolvedPuzzles } from '../modes/puzzles.js';
import type { FinishedRound } from '../records/stats.js';
import { guessesOn } from '../round/board.js';
import { outcomeOf, reveal } from '../round/round.js';
import { loggedRules } from '../round/rules.js';
import type { Effect } from './effects.js';
import type { Play, State } from './state.js';

/** Undefined while the round goes on. */
function finishedRound(play: Play, label: LogLabel): FinishedRound | undefined {
  const outcome = outcomeOf(play.round.board);

  return (
    outcome && {
      ...label,
      rules: loggedRules(play.game.rules),
      secret: reveal(play.round),
      guesses: guessesOn(play.round.board),
      outcome,
      coached: play.wasCoached,
      run: play.run?.score,
    }
  );
}

/** What the latest guess leaves to save, by the game's policy. */
export function savesAfterGuess({ isPractice }: State, play: Play): Effect[] {
  const { saves } = play.game;
  if (isPractice || saves.kind === 'nothing') return [];
  if (saves.kind === 'puzzle') {
    const isHelped = play.wasCoached || play.hasTakenBack;
    const solved: SolvedPuzzles = { [saves.number]: isHelped ? 'helped' : 'alone' };
    return outcomeOf(play.round.board) === 'won' ? [{ type: 'save-puzzles', solved }] : [];
  }
  const finished = finishedRound(play, saves.label);
  if (saves.kind === 'day') {
    return [
      { type: 'save-daily', date: saves.date, guesses: guessesOn(play.round.board), finished },
    ];
  }
  if (!finished) return [];
  const log: Effect = { type: 'log-round', round: finished };
  return play.run ? [{ type: 'save-high-score', score: play.run.score }, log] : [log];
}
