import type { Effect, Report } from '../engine/flow/effects.js';
import { localDate } from '../engine/modes/calendar.js';
import type { Speaker } from '../sound/speaker.js';
import type { Store } from '../store/store.js';

type Tell = (report: Report) => void;

/** Carries out an effect. Only the speaker tells of anything after this has returned. */
export type Perform = (effect: Effect, tell: Tell) => void;

/** What only the full screen has. */
type Devices = { readonly speaker?: Speaker; readonly copy?: (text: string) => void };

export function createPerformer(store: Store, { speaker, copy }: Devices = {}): Perform {
  function carryOut(effect: Effect, tellLater: Tell): Report | undefined {
    const today = localDate(new Date());
    switch (effect.type) {
      case 'read-high-score':
        return { type: 'high-score-read', highScore: store.readHighScore() };
      case 'save-high-score':
        return { type: 'high-score-read', highScore: store.offerHighScore(effect.score) };
      case 'read-daily-status':
        return { type: 'daily-status-read', today, days: store.readDays() };
      case 'load-daily-round':
        return { type: 'daily-round-loaded', date: today, days: store.readDays() };
      case 'save-daily': {
        const stands = store.saveDay(effect.date, effect.guesses);
        if (stands && effect.finished) store.logRound(effect.finished);
        return { type: 'daily-saved', date: effect.date, days: store.readDays() };
      }
      case 'read-puzzles':
        return { type: 'puzzles-read', solved: store.readSolved() };
      case 'save-puzzles':
        return { type: 'puzzles-read', solved: store.addSolved(effect.solved) };
      case 'read-stats':
        return { type: 'stats-read', progress: store.readProgress(today) };
      case 'log-round':
        store.logRound(effect.round);
        return undefined;
      case 'save-settings':
        store.saveSound(effect.changes);
        return undefined;
      case 'copy':
        copy?.(effect.text);
        return undefined;
      case 'set-sound':
        speaker?.set(effect.sound, (problem) => tellLater({ type: 'sound-checked', problem }));
        return undefined;
      case 'play-cue':
        speaker?.play(effect.cue);
        return undefined;
    }
  }

  return (effect, tell) => {
    const report = carryOut(effect, tell);

    if (report) tell(report);
    for (const text of store.notices.take()) tell({ type: 'notice', text });
  };
}
