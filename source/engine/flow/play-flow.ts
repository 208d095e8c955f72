import { slipOn } from '../coach/safety.js';
import type { Game } from '../modes/mode.js';
import { type Board, boardAfter, type Outcome } from '../round/board.js';
import { means, parseEntry } from '../round/entry.js';
import { hasUndo, outcomeOf, withGuess } from '../round/round.js';
import { beats, pointsFor } from '../round/scoring.js';
import { cueFor, refuse, type Step, step } from './effects.js';
import { quit, show } from './navigation.js';
import { savesAfterGuess } from './saving.js';
import { startMadeGame, startRound } from './start.js';
import type { Play, Run, State } from './state.js';

export function toggleCoach(state: State): State {
  const play = state.screen;
  if (play.name !== 'play' || !play.game.hasCoach || outcomeOf(play.round.board)) return state;
  // Switched on or off, the coach has been seen in this round.
  return { ...state, isCoachOn: !state.isCoachOn, screen: { ...play, wasCoached: true } };
}

function scoredRun({ records, isPractice }: State, board: Board, run?: Run): Run | undefined {
  const { points } = board.rules;
  if (!run || !points || outcomeOf(board) !== 'won') return run;
  const score = {
    points: run.score.points + pointsFor(points, board.turns.length),
    games: run.score.games + 1,
  };
  return { score, tookRecord: run.tookRecord || (!isPractice && beats(score, records.highScore)) };
}

function endRound(state: State, { afterRound }: Game, outcome: Outcome): State {
  switch (afterRound.kind) {
    case 'end':
      return state.hasSeenMenu ? { ...state, question: 'again' } : { ...state, isExiting: true };
    case 'ask':
      return { ...state, question: afterRound.question };
    case 'advance':
      return { ...state, question: outcome === 'won' ? 'continue' : 'again' };
    case 'stay':
      return state;
  }
}

/** Only a program that is stuck makes so many. */
const mostGuessesInARound = 10_000;

function giveUp(state: State): Step {
  const notice = `a round takes at most ${mostGuessesInARound.toLocaleString('en')} guesses`;
  return quit({ ...state, notices: [...state.notices, notice], hasFailed: true });
}

function makeGuess(state: State, before: Play, guess: number): Step {
  if (before.round.board.turns.length >= mostGuessesInARound) return giveUp(state);
  const round = withGuess(before.round, guess);
  const feedback = round.board.turns.at(-1)?.answer ?? 'miss';
  const play = { ...before, round, feedback, run: scoredRun(state, round.board, before.run) };
  const outcome = outcomeOf(round.board);
  const isNewRecord = play.run?.tookRecord && !before.run?.tookRecord;
  const cue = outcome === 'lost' ? 'lost' : feedback;
  return step(
    outcome ? endRound(show(state, play), play.game, outcome) : show(state, play),
    ...savesAfterGuess(state, play),
    ...cueFor(state, isNewRecord ? 'record' : cue),
  );
}

/** Goes back to just before the slip, however many guesses followed it. */
export function takeBack(state: State, play: Play): Step {
  const { board, opponent } = play.round;
  const slip = slipOn(board);
  if (!slip) return refuse(state, ['Nothing to take back: no slip so far']);
  const round = { opponent, board: boardAfter(board, slip.ordinal - 1) };
  return step(show(state, { ...play, round, feedback: 'taken-back', hasTakenBack: true }));
}

export function enterGuess(state: State, before: Play, text: string): Step {
  if (hasUndo(before.round) && means(text, 'undo')) return takeBack(state, before);
  const play = { ...before, isResumed: false };
  const entry = parseEntry(text, play.game.rules);
  switch (entry.kind) {
    case 'empty':
      return step(state);
    case 'refused':
      return step(show(state, { ...play, feedback: entry.problem }), ...cueFor(state, 'refused'));
    case 'accepted':
      return makeGuess(state, play, entry.value);
  }
}

export function playOn(state: State, { game, round, run }: Play): Step {
  const { afterRound } = game;
  const movesOn = afterRound.kind === 'advance' && outcomeOf(round.board) === 'won';
  return movesOn ? startMadeGame(state, afterRound.next) : step(startRound(state, game, run));
}
