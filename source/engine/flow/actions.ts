import type { Days } from '../modes/daily-round.js';
import type { Reply } from '../modes/reverse-board.js';
import type { Mode } from '../modes/table.js';
import type { Stats } from '../records/stats.js';
import type { Range } from '../round/range.js';
import type { Score } from '../round/scoring.js';
import type { Sound } from './state.js';

export type Place = 'menu' | 'levels' | 'custom' | 'daily' | 'stats' | 'help';

export type PlayerAction =
  | { readonly type: 'open'; readonly place: Place }
  | { readonly type: 'start'; readonly mode: Mode }
  | { readonly type: 'start-reverse'; readonly range: Range }
  | { readonly type: 'submit'; readonly text: string }
  | { readonly type: 'reply'; readonly reply: Reply }
  | { readonly type: 'decide'; readonly isYes: boolean }
  /** Without a switch named, both go off if either is on, and otherwise both go on. */
  | { readonly type: 'toggle-sound'; readonly only?: keyof Sound }
  | { readonly type: 'toggle-coach' | 'toggle-hints' | 'undo' | 'back' | 'quit' };

/** What came of an effect. */
export type Report =
  | { readonly type: 'high-score-read'; readonly highScore: Score | undefined }
  | {
      readonly type: 'daily-status-read' | 'daily-round-loaded';
      readonly today: string;
      readonly days: Days;
    }
  | { readonly type: 'daily-saved'; readonly days: Days }
  | { readonly type: 'stats-read'; readonly stats: Stats }
  | { readonly type: 'sound-checked'; readonly problem: string | undefined }
  | { readonly type: 'notice'; readonly text: string };

export type Action = PlayerAction | { readonly type: 'report'; readonly report: Report };
