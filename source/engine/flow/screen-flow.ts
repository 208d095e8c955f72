import type { PlayerAction } from './actions.js';
import type { Step } from './effects.js';
import type { Question, Screen, State } from './state.js';

/** How one kind of screen takes part in the flow. */
export type ScreenFlow<Own extends Screen> = {
  /** Undefined for an action that means nothing here. */
  readonly act: (state: State, screen: Own, action: PlayerAction) => Step | undefined;
  /** What follows a yes to a question that the screen itself asked. */
  readonly onYes?: (state: State, screen: Own) => Step;
  /** What to ask first, if leaving now would lose something. */
  readonly warning?: (screen: Own) => Question | undefined;
};
