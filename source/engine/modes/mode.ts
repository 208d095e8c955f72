import type { Random } from '../round/random.js';
import type { Rules } from '../round/rules.js';
import type { Section, Wordings } from '../round/text.js';
import type { Unread } from '../round/unread.js';

// A mode is one way to play, as the commands, the help, the menu and the stats know it. Opening a
// mode starts a game, or a screen on which the player chooses one.

/** Where a round's number comes from. */
type SecretSource =
  | { readonly kind: 'random' }
  | { readonly kind: 'fixed'; readonly secret: number }
  /** There is no secret. The opponent dodges for as long as it fairly can, so luck has no part. */
  | { readonly kind: 'none' }
  /** The player holds the secret, and the computer guesses. */
  | { readonly kind: 'player' };

/** How the log tells this game from others. */
export type LogLabel = { readonly mode: string; readonly level?: number; readonly date?: string };

export type Saves =
  | { readonly kind: 'nothing' }
  /** Each round is logged. */
  | { readonly kind: 'round'; readonly label: LogLabel }
  /** Each round is logged, and the rounds add up to a run that can take the high score. */
  | { readonly kind: 'run'; readonly label: LogLabel }
  /** Each guess is saved as it is made, since a date has only one try, and the round is logged. */
  | { readonly kind: 'day'; readonly label: LogLabel; readonly date: string }
  /** A win marks the puzzle as solved, and nothing is logged. */
  | { readonly kind: 'puzzle'; readonly number: number };

type AfterRound =
  /** Ends the program, or offers another round to a player who has been to the menu. */
  | { readonly kind: 'end' }
  /** Asks, and on a yes plays the same game again. */
  | { readonly kind: 'ask'; readonly question: 'again' | 'continue' }
  /** Offers the next game after a win, and the same one after a loss. */
  | { readonly kind: 'advance'; readonly next: GameMaker }
  /** Asks nothing, and stays on the result until the player is done with it. */
  | { readonly kind: 'wait' };

export type Lesson = {
  readonly rule: Wordings;
  readonly tip?: string;
  /** The words that follow a win. */
  readonly closing: Wordings;
  /** A win shows every way that the round could have gone, or the count that each guess left. */
  readonly shows?: 'tree' | 'counts';
};

/** The rules and policies that rounds are played by. The flow reads these, and not the mode. */
export type Game = {
  readonly title: string;
  /** The row that leads to the game, if that is not in the menu. Esc goes back to it. */
  readonly row?: { readonly list: ListName; readonly key: string };
  /** Plain mode opens the round with this section, and then the greeting. */
  readonly intro?: Section;
  /** The feedback line shows this until the first entry. */
  readonly greeting?: Wordings;
  /** Plain mode always gives the review of a game that has a lesson. */
  readonly lesson?: Lesson;
  readonly rules: Rules;
  readonly secretSource: SecretSource;
  readonly hasCoach: boolean;
  readonly saves: Saves;
  readonly afterRound: AfterRound;
};

/** Makes a game that may depend on chance. */
export type GameMaker = (random: Random) => [game: Game, next: Random];

export type ListName = 'menu' | 'levels' | 'puzzles';

export type Place = ListName | 'custom' | 'stats' | 'help';

/** The action that a command or a menu row stands for. */
export type Opening =
  | { readonly type: 'start'; readonly game: Game }
  | { readonly type: 'make-game'; readonly make: GameMaker }
  | { readonly type: 'open'; readonly place: Place }
  | { readonly type: 'open-daily' };

/** The flags that only some commands take. */
type ModeFlag = 'seed' | 'coach' | 'min' | 'max' | 'guesses' | 'hints';

export type CommandOptions = {
  readonly min?: string;
  readonly max?: string;
  readonly guesses?: string;
  readonly hints: boolean;
  readonly coach?: boolean;
  /** All that follows the command, joined by spaces. */
  readonly word?: string;
  readonly today: string;
};

/** The settings with which the list of levels and the Custom form first open. */
export type Presets = {
  readonly hasHints?: boolean;
  readonly hasCustomHints?: boolean;
  readonly lastCustom?: Pick<CommandOptions, 'min' | 'max' | 'guesses'>;
};

export type ModeCommand = {
  /** The command's names, which also choose the mode in the plain menu. */
  readonly names: readonly string[];
  /** Another name that works, but is left out of `--help`. */
  readonly alias?: string;
  /** The name in `--help` of the word that may follow the command. */
  readonly word?: string;
  readonly flags: readonly ModeFlag[];
  readonly summary: string;
  /** Gives the opening, or else says what is wrong with the options. */
  readonly open: (options: CommandOptions) => Opening | string;
  /** What the options set for later visits to this mode. They change no other mode. */
  readonly presets?: (options: CommandOptions) => Presets;
};

type MenuFacts = {
  readonly isPractice: boolean;
  readonly dailyStatus?: string;
  readonly puzzlesSolved: number | Unread;
};

type MenuRow = {
  /** Every digit is taken, and programs rely on them, so a new mode takes a letter. */
  readonly key: string;
  readonly label: string;
  readonly detail: (facts: MenuFacts) => string;
  readonly opening: Opening;
};

export type Mode = {
  readonly command: ModeCommand;
  readonly menu: MenuRow;
  readonly howToPlay: readonly Section[];
  /** For a mode whose games are logged: its `mode` in the log, and its name in the stats. */
  readonly log?: { readonly id: string; readonly title: (level: number | null) => string };
};

export function starting(game: Game): Opening {
  return { type: 'start', game };
}
