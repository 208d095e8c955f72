import { dailyStatus } from '../modes/daily.js';
import type { Presets } from '../modes/mode.js';
import { isQuit } from '../round/entry.js';
import type { Action, PlayerAction } from './actions.js';
import { moveFocus } from './custom-flow.js';
import { openDaily, showDay } from './daily-flow.js';
import { type Report, type Step, step } from './effects.js';
import { enter, enterAll } from './entries.js';
import { choicesMeant, refuseChoice } from './list-flow.js';
import { lookAt } from './look-back.js';
import { goBack, leave, open, quit, show, withMarker } from './navigation.js';
import { unsavedAmong, withNotice } from './notices.js';
import { startGame, startMadeGame, toggleCoach } from './play-flow.js';
import { isAnyOn, isList, isResult, type Sound, type State, silence } from './state.js';

// The whole game is one pure function, `transition`. It takes the state and an action, and gives
// the next state with the effects that should follow.

function withReport(state: State, report: Report): State {
  switch (report.type) {
    case 'high-score-read':
      return { ...state, highScore: report.highScore };
    case 'daily-status-read':
      return { ...state, today: report.today, dailyStatus: dailyStatus(report.today, report.days) };
    case 'daily-round-loaded':
      return showDay(state, report);
    case 'daily-saved':
      return state.screen.name === 'play'
        ? showDay(state, report, state.screen.round.board)
        : state;
    case 'puzzles-read':
      return { ...state, solved: report.solved };
    case 'stats-read':
      return show(state, { name: 'stats', progress: report.progress });
    case 'notice':
      return { ...state, ...withNotice(state, report.notice) };
  }
}

type Setup = Pick<State, 'random'> &
  Partial<Pick<State, 'seed' | 'startsCoached' | 'markers'>> &
  Presets;

/** The state before the first action. That action decides which screen opens. */
export function initialState(setup: Setup): State {
  return {
    screen: { name: 'menu' },
    markers: {},
    solved: {},
    hasSeenMenu: false,
    isCoachOn: setup.startsCoached ?? false,
    startsCoached: false,
    hasHints: true,
    hasCustomHints: true,
    lastCustom: {},
    hasSpeaker: true,
    sound: silence,
    notices: [],
    troubleLines: [],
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

function toggleHints(state: State): State {
  return state.screen.name === 'custom'
    ? { ...state, hasCustomHints: !state.hasCustomHints }
    : { ...state, hasHints: !state.hasHints };
}

/** In a list, a line that means one row is that row's action. */
function submit(state: State, text: string): Step {
  const { name } = state.screen;
  if (!isList(name) || isQuit(text)) return enter(state, text);
  const meant = choicesMeant(state, name, text);
  const [choice] = meant;
  if (!choice || meant.length > 1) return refuseChoice(state, meant);
  // A list should not reopen on the row that leaves it.
  const marked = choice.action.type === 'back' ? state : withMarker(state, name, choice.key);
  return act(marked, choice.action);
}

function act(state: State, action: PlayerAction): Step {
  const { screen } = state;
  switch (action.type) {
    case 'open':
      return open(state, action.place);
    case 'open-daily':
      return openDaily(state);
    case 'start':
      return startGame(state, action.game);
    case 'make-game':
      return startMadeGame(state, action.make);
    case 'submit':
      return submit(state, action.text);
    case 'submit-all':
      return enterAll(state, action.texts);
    case 'move-focus':
      return screen.name === 'custom'
        ? moveFocus(state, screen, action.by, action.text)
        : step(state);
    case 'mark-row':
      return step(isList(screen.name) ? withMarker(state, screen.name, action.key) : state);
    case 'look-at':
      return step(lookAt(state, action.ordinal));
    case 'toggle-coach':
      return toggleCoach(state);
    case 'toggle-hints':
      return step(toggleHints(state));
    case 'toggle-sound':
      return toggleSound(state, action.only);
    case 'back':
      return goBack(state);
    case 'done':
      return leave(state);
    case 'notice-new-day':
      return step(state, { type: 'read-daily-status' });
    case 'quit':
      return quit(state);
  }
}

function withoutRefusal(state: State): State {
  return state.response?.isRefusal ? { ...state, response: undefined } : state;
}

/** Reports still count once the game is over: the last save may have failed. */
export function transition(state: State, action: Action): Step {
  if (action.type === 'report') return step(withReport(state, action.report));
  if (state.isExiting) return step(state);
  if (action.type === 'edit') return step(withoutRefusal(state));
  const next = act({ ...state, response: undefined, notices: [] }, action);
  // A result that was not saved says so for as long as it is on the screen.
  const keepsResult = isResult(state.screen) && next.state.screen === state.screen;
  return keepsResult
    ? step({ ...next.state, notices: unsavedAmong(state) }, ...next.effects)
    : next;
}
