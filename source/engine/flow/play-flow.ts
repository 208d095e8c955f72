import { slipOn } from '../coach/slip.js';
import type { Game } from '../modes/mode.js';
import type { Board, Outcome } from '../round/board.js';
import { boardAfter } from '../round/board.js';
import { means, parseEntry } from '../round/entry.js';
import { hasUndo, isUnderWay, outcomeOf, withGuess } from '../round/round.js';
import { beats, pointsFor } from '../round/scoring.js';
import { copyShare } from './daily-flow.js';
import { cueFor, type Effect, type Step, step } from './effects.js';
import { quit, show, summaryOf } from './navigation.js';
import { savesAfterGuess } from './saving.js';
import type { ScreenFlow } from './screen-flow.js';
import { startMadeGame, startRound } from './start.js';
import type { Play, Run, State } from './state.js';

function toggleCoach(state: State, play: Play): State {
  if (!play.game.hasCoach || outcomeOf(play.round.board)) return state;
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

function makeGuess(state: State, before: Play, guess: number): Step {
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
function takeBack(state: State, play: Play): Step {
  const { board, opponent } = play.round;
  const slip = slipOn(board);
  if (!slip) return step({ ...state, statusMessage: 'Nothing to take back: no slip so far' });
  const round = { opponent, board: boardAfter(board, slip.ordinal - 1) };
  return step(show(state, { ...play, round, feedback: 'taken-back', hasTakenBack: true }));
}

function submit(state: State, before: Play, text: string): Step {
  if (hasUndo(before.round) && means(text, 'undo')) return takeBack(state, before);
  const play = { ...before, isResumed: false };
  const entry = parseEntry(text, play.game.rules);
  switch (entry.kind) {
    case 'empty':
      return step(state);
    case 'quit':
      return quit(state);
    case 'refused':
      return step(show(state, { ...play, feedback: entry.problem }), ...cueFor(state, 'refused'));
    case 'accepted':
      return makeGuess(state, play, entry.value);
  }
}

function takesGuesses({ question, isExiting }: State, { round }: Play): boolean {
  return !question && !isExiting && !outcomeOf(round.board);
}

/** Saves all that each entry would, but sounds only the last. */
function submitAll(first: State, texts: readonly string[]): Step {
  let last = step(first);
  const saves: Effect[] = [];
  for (const text of texts) {
    const { state, effects } = last;
    if (state.screen.name !== 'play' || !takesGuesses(state, state.screen)) break;
    saves.push(...effects.filter(({ type }) => type !== 'play-cue'));
    last = submit(state, state.screen, text);
  }
  return step(last.state, ...saves, ...last.effects);
}

function playOn(state: State, { game, round, run }: Play): Step {
  const { afterRound } = game;
  const movesOn = afterRound.kind === 'advance' && outcomeOf(round.board) === 'won';
  return movesOn ? startMadeGame(state, afterRound.next) : step(startRound(state, game, run));
}

/** The player guesses, and an opponent answers. */
export const playFlow: ScreenFlow<Play> = {
  act(state, play, action) {
    if (action.type === 'toggle-coach') return step(toggleCoach(state, play));
    if (action.type === 'undo' && hasUndo(play.round)) return takeBack(state, play);
    if (action.type === 'copy-share') return copyShare(state);
    if (action.type === 'submit-all') return submitAll(state, action.texts);
    return action.type === 'submit' && takesGuesses(state, play)
      ? submit(state, play, action.text)
      : undefined;
  },
  onYes: playOn,
  warning(play) {
    if (summaryOf(play)) return 'end-run';
    const isKept = play.game.saves.kind === 'day';
    return isUnderWay(play.round.board) && !isKept ? 'leave' : undefined;
  },
};
