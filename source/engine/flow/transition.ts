import type { Action, PlayerAction } from './actions.js';
import { customFlow } from './custom-flow.js';
import { openDaily } from './daily-flow.js';
import { type Step, step } from './effects.js';
import { leave, open, quit, returnToMenu } from './navigation.js';
import { playFlow } from './play-flow.js';
import { withReport } from './reports.js';
import { reverseFlow } from './reverse-flow.js';
import type { ScreenFlow } from './screen-flow.js';
import { startGame, startMadeGame } from './start.js';
import { isAnyOn, type Screen, type Sound, type State, silence } from './state.js';

export type Setup = Pick<State, 'random'> &
  Partial<Pick<State, 'isPractice' | 'startsCoached' | 'hasHints'>>;

/** The state before the first action, which says where the program begins. */
export function initialState(setup: Setup): State {
  return {
    screen: { name: 'menu' },
    records: { solved: {} },
    isPractice: false,
    hasSeenMenu: false,
    isCoachOn: setup.startsCoached ?? false,
    startsCoached: false,
    hasHints: true,
    sound: silence,
    notices: [],
    noticesSeen: 0,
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

const flows: { readonly [Name in Screen['name']]?: ScreenFlow<Screen & { name: Name }> } = {
  play: playFlow,
  reverse: reverseFlow,
  custom: customFlow,
};

function flowOf({ name }: Screen): ScreenFlow<Screen> | undefined {
  // The table pairs each name with its own screen's flow, which the compiler cannot follow.
  return flows[name] as ScreenFlow<Screen> | undefined;
}

function decide(state: State, isYes: boolean): Step {
  const { question, screen } = state;
  if (!question) return step(state);
  if (question === 'leave' || question === 'end-run') {
    return isYes ? returnToMenu(state) : step({ ...state, question: undefined });
  }
  return (isYes && flowOf(screen)?.onYes?.(state, screen)) || leave(state);
}

function goBack(state: State): Step {
  const { screen } = state;
  if (screen.name === 'menu') return quit(state);
  const question = flowOf(screen)?.warning?.(screen);
  return question ? step({ ...state, question }) : returnToMenu(state);
}

function act(state: State, action: PlayerAction): Step {
  switch (action.type) {
    case 'open':
      return open(state, action.place);
    case 'open-daily':
      return openDaily(state);
    case 'start':
      return startGame(state, action.game);
    case 'make-game':
      return startMadeGame(state, action.make);
    case 'decide':
      return decide(state, action.isYes);
    case 'toggle-hints':
      return step({ ...state, hasHints: !state.hasHints });
    case 'toggle-sound':
      return toggleSound(state, action.only);
    case 'back':
      return state.question ? decide(state, false) : goBack(state);
    case 'done':
      return leave(state);
    case 'notice-new-day':
      return step(state, { type: 'read-daily-status' });
    case 'quit':
      return quit(state);
    default:
      return flowOf(state.screen)?.act(state, state.screen, action) ?? step(state);
  }
}

/** Reports still count once the game is over: the last save may have failed. */
export function transition(state: State, action: Action): Step {
  if (action.type === 'report') return step(withReport(state, action.report));
  if (state.isExiting) return step(state);
  return act({ ...state, statusMessage: undefined, noticesSeen: state.notices.length }, action);
}
