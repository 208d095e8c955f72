import type { Opening } from '../modes/mode.js';
import type { Report } from './effects.js';
import type { Sound } from './state.js';

export type PlayerAction =
  | Opening
  /** A line as it was typed, whatever it answers. */
  | { readonly type: 'submit'; readonly text: string }
  /** Entries in a row, as from a paste. Those after the round's end are dropped. */
  | { readonly type: 'submit-all'; readonly texts: readonly string[] }
  /** Keeps the text of the form's focused field, and moves the focus by so many rows. */
  | { readonly type: 'move-focus'; readonly by: number; readonly text: string }
  | { readonly type: 'finish-form'; readonly hints: boolean }
  /** Without a switch named, both go off if either is on, and otherwise both go on. */
  | { readonly type: 'toggle-sound'; readonly only?: keyof Sound }
  | { readonly type: 'toggle-coach' | 'toggle-hints' | 'notice-new-day' }
  /** Back is to the menu; done is to wherever the player came from. */
  | { readonly type: 'back' | 'done' | 'quit' };

export type Action = PlayerAction | { readonly type: 'report'; readonly report: Report };
