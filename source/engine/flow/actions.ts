import type { Opening } from '../modes/mode.js';
import type { Report } from './effects.js';
import type { Sound } from './state.js';

export type PlayerAction =
  | Opening
  /** The player entered a line: a guess, a word or a field of the form. */
  | { readonly type: 'submit'; readonly text: string }
  /** The player pasted several lines. Any that come after the round's end are dropped. */
  | { readonly type: 'submit-all'; readonly texts: readonly string[] }
  /** Keeps the text of the form's focused field, and moves the focus `by` rows. */
  | { readonly type: 'move-focus'; readonly by: number; readonly text: string }
  /** Moves the marker of the list that is open. */
  | { readonly type: 'mark-row'; readonly key: string }
  /** Shows one guess of a finished round, or after the last one the result. */
  | { readonly type: 'look-at'; readonly ordinal: number }
  /** Without a switch named, both go off if either is on, and otherwise both go on. */
  | { readonly type: 'toggle-sound'; readonly only?: keyof Sound }
  | { readonly type: 'toggle-coach' | 'toggle-hints' | 'notice-new-day' }
  /** `back` goes one step back. `done` goes to the menu, or to the shell if that is unseen. */
  | { readonly type: 'back' | 'done' | 'quit' };

/** The player changed the text that they have not yet entered. */
export type Edit = { readonly type: 'edit' };

export type Action = PlayerAction | Edit | { readonly type: 'report'; readonly report: Report };
