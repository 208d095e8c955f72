import type { Action } from './engine/flow/actions.js';
import type { Effect, Report, StoredDay } from './engine/flow/effects.js';
import type { State } from './engine/flow/state.js';
import { transition } from './engine/flow/transition.js';
import { localDate } from './engine/modes/calendar.js';
import type { Speaker } from './sound/speaker.js';
import type { Store } from './store/store.js';

type Tell = (report: Report) => void;

/** Carries out an effect. All reports come before it returns, except those from the speaker. */
export type Perform = (effect: Effect, tell: Tell) => void;

/** Only the full screen has these devices. */
type Devices = { readonly speaker?: Speaker; readonly copy?: (text: string) => void };

export function createPerformer(store: Store, { speaker, copy }: Devices = {}): Perform {
  function readDay(date: string, today: string): StoredDay {
    return { date, today, days: store.readDays(), stored: store.readGuessesOn(date) };
  }

  // Every case must return, so a new effect does not compile until it is handled here.
  function carryOut(effect: Effect, tell: Tell): unknown {
    const today = localDate(new Date());
    switch (effect.type) {
      case 'read-high-score':
        return tell({ type: 'high-score-read', highScore: store.readHighScore() });
      case 'save-high-score':
        store.offerHighScore(effect.score);
        return tell({ type: 'high-score-read', highScore: store.readHighScore() });
      case 'read-daily-status':
        return tell({ type: 'daily-status-read', today, days: store.readDays() });
      case 'load-daily-round':
        return tell({ type: 'daily-round-loaded', ...readDay(today, today) });
      case 'save-daily': {
        const { date, guesses, finished } = effect;
        const stands = store.saveDay(date, guesses);
        if (stands && finished) store.logRound(finished);
        const standing = stands ? guesses : undefined;
        return tell({ type: 'daily-saved', ...readDay(date, today), standing });
      }
      case 'read-puzzles':
        return tell({ type: 'puzzles-read', solved: store.readSolved() });
      case 'save-puzzles':
        return store.addSolved(effect.solved);
      case 'read-stats':
        return tell({ type: 'stats-read', progress: store.readProgress(today) });
      case 'log-round':
        return store.logRound(effect.round);
      case 'save-settings':
        return store.saveSound(effect.changes);
      case 'copy':
        return copy?.(effect.text);
      case 'set-sound':
        return speaker?.set(effect.sound, (notice) => tell({ type: 'notice', notice }));
      case 'play-cue':
        return speaker?.play(effect.cue);
    }
  }

  return (effect, tell) => {
    carryOut(effect, tell);
    for (const notice of store.notices.take()) tell({ type: 'notice', notice });
  };
}

/** Takes one action without React: its transition, its effects, and then their reports. */
export function advance(before: State, action: Action, perform: Perform): State {
  let { state, effects } = transition(before, action);
  for (const effect of effects) {
    perform(effect, (report) => {
      state = transition(state, { type: 'report', report }).state;
    });
  }
  return state;
}
