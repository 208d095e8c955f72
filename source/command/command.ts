import manifest from '../../package.json' with { type: 'json' };
import type { State } from '../engine/flow/state.js';
import { initialState } from '../engine/flow/transition.js';
import { localDate } from '../engine/modes/calendar.js';
import { classicMode } from '../engine/modes/classic.js';
import { customMode } from '../engine/modes/custom.js';
import { customFields } from '../engine/modes/custom-rules.js';
import type { ModeCommand, Opening } from '../engine/modes/mode.js';
import type { Parsed } from '../engine/round/parsed.js';
import { seedRandom } from '../engine/round/random.js';
import { allFlags, type FlagName, type Flags } from './flags.js';
import { helpText } from './help.js';
import type { CommandLine } from './parse.js';
import { commandMeantBy, flagsMeantBy } from './suggestions.js';
import { UsageError } from './usage-error.js';
import { findUsage, type Usage } from './usages.js';

export type Command =
  | { readonly name: 'print'; readonly text: string }
  | { readonly name: 'stats'; readonly isJson: boolean }
  | { readonly name: 'play'; readonly opening: Opening; readonly flags: Flags };

function pointerTo(meant: readonly string[]): string {
  return `: try "guess ${meant.join(' ')}"`;
}

/** Classic has no rules to set, but someone who tries has Custom in mind. */
function pointerToCustom(flags: Flags, usage: Usage, name: FlagName): string {
  const isCustomFlag = customMode.command.flags.some((each) => each === name);
  if (usage !== classicMode.command || !isCustomFlag) return '';
  const values = customFields.flatMap((field) =>
    flags[field] ? [`--${field}`, flags[field]] : [],
  );
  return pointerTo(['custom', ...values, ...(flags.hints === false ? ['--no-hints'] : [])]);
}

function checkFlags(flags: Flags, usage: Usage, commandLine: string): void {
  for (const { name, goesWithAll } of allFlags) {
    const value = flags[name];
    if (value === undefined) continue;
    const spelling = value === false ? `--no-${name}` : `--${name}`;
    if (!goesWithAll && !usage.flags.includes(name)) {
      const pointer = pointerToCustom(flags, usage, name);
      throw new UsageError(`${spelling} does not go with "${commandLine}"${pointer}`);
    }
    // A seed of spaces is a text like any other.
    if (name === 'seed' ? value === '' : String(value).trim() === '') {
      throw new UsageError(`${spelling} needs a value`);
    }
  }
}

function wrongWord(
  { flags, afterSeed = [] }: CommandLine,
  word: string,
  cause: string,
  meant?: readonly string[],
): UsageError {
  if (meant) return new UsageError(cause + pointerTo(meant));
  if (word !== afterSeed[0]) return new UsageError(cause);
  const seed = [flags.seed, ...afterSeed].join(' ');
  return new UsageError(`${cause}: a seed with spaces needs quotes, as in --seed "${seed}"`);
}

function openingOf(line: CommandLine, open: ModeCommand['open'], today: string): Opening {
  const [, first, ...others] = line.words;
  const openWith = (word: string | undefined): Parsed<Opening> =>
    open({ ...line.flags, today, hints: line.flags.hints ?? true, word });
  const opening = openWith(first && [first, ...others].join(' '));
  if (opening.kind === 'accepted') return opening.value;
  const [extra] = others;
  throw extra !== undefined && openWith(first).kind === 'accepted'
    ? wrongWord(line, extra, `unexpected "${extra}"`)
    : wrongWord(line, first ?? '', opening.problem);
}

export function toCommand(line: CommandLine): Command {
  const { words, flags } = line;
  const [name, extra] = words;
  const asks = (what: 'help' | 'version'): boolean => flags[what] || name?.toLowerCase() === what;
  if (asks('help')) return { name: 'print', text: helpText() };
  if (asks('version')) return { name: 'print', text: manifest.version };

  const today = localDate(new Date());
  const usage = findUsage(name);
  if (!usage) {
    throw wrongWord(line, name ?? '', `unknown command "${name}"`, commandMeantBy(words, today));
  }
  if (extra !== undefined && !usage.word) {
    throw wrongWord(line, extra, `unexpected "${extra}"`, flagsMeantBy(words.slice(1), usage));
  }
  checkFlags(flags, usage, name ? `guess ${name}` : 'guess');
  if (!usage.open) return { name: 'stats', isJson: flags.json ?? false };
  return { name: 'play', opening: openingOf(line, usage.open, today), flags };
}

/** The state that the flags ask for, before the opening action. */
export function firstState(flags: Flags, anySeed: string): State {
  return initialState({
    random: seedRandom(flags.seed ?? anySeed),
    isPractice: flags.seed !== undefined,
    startsCoached: flags.coach ?? false,
    hasHints: flags.hints ?? true,
  });
}
