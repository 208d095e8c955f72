import { slipOn } from '../coach/safety.js';
import type { Game, GameMaker, LogLabel } from '../modes/mode.js';
import type { SolvedPuzzles } from '../modes/puzzles.js';
import type { FinishedRound } from '../records/stats.js';
import { type Board, boardAfter, guessesOn, type Outcome } from '../round/board.js';
import { means, readGuess } from '../round/entry.js';
import { faultText } from '../round/messages.js';
import { draw } from '../round/random.js';
import { hasUndo, newRound, type Opponent, outcomeOf, reveal, withGuess } from '../round/round.js';
import { loggedRules } from '../round/rules.js';
import { beats, type HighScore, noScore, pointsFor } from '../round/scoring.js';
import { guessesNeeded } from '../round/solver.js';
import { cueFor, type Effect, refuse, refuseNumber, type Step, step } from './effects.js';
import { quit, show, withMarker } from './navigation.js';
import type { PlayState, Run, State } from './state.js';

// This takes a round from its start, through each guess, to what is saved and what follows. It acts
// on the game's policies, so it serves every mode in which the player guesses.

export function startRound(before: State, game: Game, run?: Run): State {
  const { rules, secretSource, hasCoach, row } = game;
  const marked = row ? withMarker(before, row.list, row.key) : before;
  // Each lesson starts without the coach, so that a learner who asked once still tries alone.
  const state = game.lesson ? { ...marked, isCoachOn: before.startsCoached } : marked;
  const play = (opponent: Opponent): PlayState => ({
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
      // This fills the solver's table as the puzzle opens, so that no key has to wait for it.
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

/** Gives undefined while the round goes on. */
function finishedRound(play: PlayState, label: LogLabel): FinishedRound | undefined {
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
function savesAfterGuess({ seed }: State, play: PlayState): Effect[] {
  const { saves } = play.game;
  if (seed !== undefined || saves.kind === 'nothing') return [];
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

export function toggleCoach(state: State): Step {
  const play = state.screen;
  if (play.name !== 'play' || outcomeOf(play.round.board)) return step(state);
  // Of the games in which the player guesses, only the daily goes without.
  if (!play.game.hasCoach) return refuse(state, ['The daily has no coach']);
  // Whether it is now going on or off, the coach has been on in this round.
  return step({ ...state, isCoachOn: !state.isCoachOn, screen: { ...play, wasCoached: true } });
}

function scoredRun({ highScore, seed }: State, board: Board, run?: Run): Run | undefined {
  const { points } = board.rules;
  if (!run || !points || outcomeOf(board) !== 'won') return run;
  const score = {
    points: run.score.points + pointsFor(points, board.turns.length),
    games: run.score.games + 1,
  };
  const firstRecord = run.score.games === 0 ? highScore : run.firstRecord;
  const isBeaten = (record: HighScore): boolean => record !== 'unread' && beats(score, record);
  const isRecord = seed === undefined && isBeaten(firstRecord) && isBeaten(highScore);
  return { score, firstRecord, tookRecord: run.tookRecord || isRecord };
}

function endRound(state: State, { afterRound }: Game, outcome: Outcome): State {
  switch (afterRound.kind) {
    case 'end':
      return state.hasSeenMenu ? { ...state, question: 'again' } : { ...state, isExiting: true };
    case 'ask':
      return { ...state, question: afterRound.question };
    case 'advance':
      return { ...state, question: outcome === 'won' ? 'continue' : 'again' };
    case 'wait':
      return state;
  }
}

/** Only a program that is stuck makes this many guesses. */
const mostGuessesInARound = 10_000;

function giveUp(state: State): Step {
  const line = `a round takes at most ${mostGuessesInARound.toLocaleString('en')} guesses`;
  return quit({ ...state, troubleLines: [...state.troubleLines, line], hasFailed: true });
}

function makeGuess(state: State, before: PlayState, guess: number): Step {
  if (before.round.board.turns.length >= mostGuessesInARound) return giveUp(state);
  const round = withGuess(before.round, guess);
  const feedback = round.board.turns.at(-1)?.answer ?? 'miss';
  const run = scoredRun(state, round.board, before.run);
  const play = { ...before, round, feedback, run, isResumed: false };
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
export function takeBack(state: State, play: PlayState): Step {
  const { board, opponent } = play.round;
  const slip = slipOn(board);
  if (!slip) return refuse(state, ['Nothing to take back: no slip so far', 'No slip to take back']);
  const round = { opponent, board: boardAfter(board, slip - 1) };
  return step(show(state, { ...play, round, feedback: 'taken-back', hasTakenBack: true }));
}

export function enterGuess(state: State, play: PlayState, text: string): Step {
  if (hasUndo(play.round) && means(text, 'undo')) return takeBack(state, play);
  const guess = readGuess(text, play.game.rules);
  if (guess === 'empty') return step(state);
  if (typeof guess === 'number') return makeGuess(state, play, guess);
  return step(refuseNumber(state, faultText(guess, play.game.rules)), ...cueFor(state, 'refused'));
}

export function playOn(state: State, { game, round, run }: PlayState): Step {
  const { afterRound } = game;
  const movesOn = afterRound.kind === 'advance' && outcomeOf(round.board) === 'won';
  return movesOn ? startMadeGame(state, afterRound.next) : step(startRound(state, game, run));
}
