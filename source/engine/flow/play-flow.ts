import { type Days, dailyMode, dailyRound, shareOf } from '../modes/daily-round.js';
import { allowsCoach, type Mode } from '../modes/table.js';
import type { FinishedRound } from '../records/finished-round.js';
import { type Outcome, outcomeOf } from '../round/board.js';
import { parseEntry } from '../round/entry.js';
import { draw } from '../round/random.js';
import { answerTo, withGuess } from '../round/round.js';
import { beats, noScore, pointsFor } from '../round/scoring.js';
import { cueFor, type Effect, type Step, step } from './effects.js';
import { quit, show } from './navigation.js';
import type { Play, Run, State } from './state.js';

export function startRound(state: State, mode: Mode, run?: Run): State {
  const [secret, random] = draw(state.random, mode.rules);
  const round = { rules: mode.rules, secret, turns: [] };
  return show(
    { ...state, random },
    { name: 'play', mode, round, wasCoached: state.isCoachOn, run },
  );
}

export function startGame(state: State, mode: Mode): Step {
  if (!mode.points) return step(startRound(state, mode));
  const run = { score: noScore, tookRecord: false };
  return step(startRound(state, mode, run), { type: 'read-high-score' });
}

/** Shows the day as it is stored, which another window may have played further. */
export function showDaily(state: State, date: string, days: Days): State {
  const round = dailyRound(date, days);
  const feedback = round.turns.at(-1)?.answer;
  const mode = dailyMode(date, round.rules);
  const play: Play = { name: 'play', mode, round, feedback, wasCoached: false };
  if (!outcomeOf(round)) return show(state, play);
  return { ...show(state, play), share: shareOf(date, days), isExiting: !state.hasSeenMenu };
}

export function toggleCoach(state: State, play: Play): State {
  if (!allowsCoach(play.mode) || outcomeOf(play.round)) return state;
  // Whichever way it is switched, the coach is on before or after.
  return { ...state, isCoachOn: !state.isCoachOn, screen: { ...play, wasCoached: true } };
}

function guessesOf({ round }: Play): number[] {
  return round.turns.map(({ guess }) => guess);
}

function finishedRound(play: Play, outcome: Outcome): FinishedRound {
  const { id, level, date, rules } = play.mode;
  return {
    mode: id,
    level,
    date,
    rules,
    secret: play.round.secret,
    guesses: guessesOf(play),
    outcome,
    coached: play.wasCoached,
    run: play.run?.score,
  };
}

function scoredRun({ records, isPractice }: State, { mode, round, run }: Play): Run | undefined {
  if (!run || !mode.points || outcomeOf(round) !== 'won') return run;
  const score = {
    points: run.score.points + pointsFor(mode.points, round.turns.length),
    games: run.score.games + 1,
  };
  return { score, tookRecord: run.tookRecord || (!isPractice && beats(score, records.highScore)) };
}

function savesFor({ isPractice }: State, play: Play): Effect[] {
  const outcome = outcomeOf(play.round);
  const finished = outcome && finishedRound(play, outcome);
  const { date } = play.mode;
  if (date) return [{ type: 'save-daily', date, guesses: guessesOf(play), finished }];
  if (!finished || isPractice) return [];
  const log: Effect = { type: 'log-round', round: finished };
  return play.run ? [{ type: 'save-high-score', score: play.run.score }, log] : [log];
}

function afterRound(state: State, { offers, date }: Mode): State {
  // A day is settled only once the store has said what stands.
  if (date) return state;
  const question = offers ?? (state.hasSeenMenu ? 'again' : undefined);
  return { ...state, question, isExiting: !question };
}

function guess(state: State, before: Play, value: number): Step {
  const round = withGuess(before.round, value);
  const feedback = answerTo(round, value);
  const play = { ...before, round, feedback, run: scoredRun(state, { ...before, round }) };
  const outcome = outcomeOf(round);
  const isNewRecord = play.run?.tookRecord && !before.run?.tookRecord;
  const cue = outcome === 'lost' ? 'lost' : feedback;
  return step(
    outcome ? afterRound(show(state, play), play.mode) : show(state, play),
    ...savesFor(state, play),
    ...cueFor(state, isNewRecord ? 'record' : cue),
  );
}

export function submit(state: State, play: Play, text: string): Step {
  if (outcomeOf(play.round)) return step(state);
  const entry = parseEntry(text, play.round.rules);
  switch (entry.kind) {
    case 'empty':
      return step(show(state, { ...play, feedback: undefined }));
    case 'quit':
      return quit(state);
    case 'refused':
      return step(show(state, { ...play, feedback: entry.refusal }), ...cueFor(state, 'refused'));
    case 'guess':
      return guess(state, play, entry.value);
  }
}
