import { dailyStatus } from '../modes/daily-round.js';
import { beats } from '../round/scoring.js';
import type { Action, PlayerAction, Report } from './actions.js';
import { type Step, step } from './effects.js';
import { goBack, open, quit, show } from './navigation.js';
import { showDaily, startGame, submit, toggleCoach } from './play-flow.js';
import { decide } from './questions.js';
import { reply, startReverse, undo } from './reverse-flow.js';
import { isAnyOn, type Sound, type State, silence } from './state.js';

export type Setup = Pick<State, 'random'> &
  Partial<Pick<State, 'isPractice' | 'isCoachOn' | 'hasHints'>>;

/** The state before the first action, which says where the program begins. */
export function initialState(setup: Setup): State {
  return {
    screen: { name: 'menu' },
    records: {},
    isPractice: false,
    hasSeenMenu: false,
    isCoachOn: false,
    hasHints: true,
    sound: silence,
    notices: [],
    isExiting: false,
    ...setup,
  };
}

function toggleSound(state: State, only: keyof Sound | undefined): Step {
  const isSilent = !isAnyOn(state.sound);
  const changes = only ? { [only]: !state.sound[only] } : { cues: isSilent, music: isSilent };
  const sound = { ...state.sound, ...changes };
  return step(
    { ...state, sound },
    { type: 'set-sound', sound },
    { type: 'save-settings', changes },
  );
}

function act(state: State, action: PlayerAction): Step {
  const { screen, question } = state;
  switch (action.type) {
    case 'open':
      return open(state, action.place);
    case 'start':
      return startGame(state, action.mode);
    case 'start-reverse':
      return step(startReverse(state, action.range));
    case 'submit':
      return screen.name === 'play' && !question ? submit(state, screen, action.text) : step(state);
    case 'reply':
      return screen.name === 'reverse' && !question
        ? reply(state, screen, action.reply)
        : step(state);
    case 'undo':
      return step(screen.name === 'reverse' ? undo(state, screen) : state);
    case 'decide':
      return decide(state, action.isYes);
    case 'toggle-coach':
      return step(screen.name === 'play' ? toggleCoach(state, screen) : state);
    case 'toggle-hints':
      return step({ ...state, hasHints: !state.hasHints });
    case 'toggle-sound':
      return toggleSound(state, action.only);
    case 'back':
      return question ? decide(state, false) : goBack(state);
    case 'quit':
      return quit(state);
  }
}

function learn(state: State, report: Report): State {
  const { screen, records, notices } = state;
  switch (report.type) {
    case 'high-score-read': {
      // A record that could not be saved still stands until the program ends.
      const { highScore } = report;
      const isBetter = highScore && beats(highScore, records.highScore);
      return isBetter ? { ...state, records: { ...records, highScore } } : state;
    }
    case 'daily-status-read':
      return {
        ...state,
        records: { ...records, dailyStatus: dailyStatus(report.today, report.days) },
      };
    case 'daily-round-loaded':
      return showDaily(state, report.today, report.days);
    case 'daily-saved':
      return screen.name === 'play' && screen.mode.date
        ? showDaily(state, screen.mode.date, report.days)
        : state;
    case 'stats-read':
      return show(state, { name: 'stats', stats: report.stats });
    case 'sound-checked':
      return report.problem === state.soundProblem
        ? state
        : { ...state, soundProblem: report.problem };
    case 'notice':
      return notices.includes(report.text)
        ? state
        : { ...state, notices: [...notices, report.text] };
  }
}

/** Reports still count once the game is over: the last save may have failed. */
export function transition(state: State, action: Action): Step {
  if (action.type === 'report') return step(learn(state, action.report));
  return state.isExiting ? step(state) : act(state, action);
}
