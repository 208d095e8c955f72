import manifest from '../../package.json' with { type: 'json' };
import type { State } from '../engine/flow/state.js';
import { initialState } from '../engine/flow/transition.js';
import { localDate } from '../engine/modes/calendar.js';
import type { CommandOptions, ModeCommand, Opening, Presets } from '../engine/modes/mode.js';
import { seedRandom } from '../engine/round/random.js';
import { allFlags, type Flags } from './flags.js';
import { type CommandLine, UsageError } from './parse.js';
import { findUsage, helpText, type Usage } from './usages.js';

export type PlayCommand = {
  readonly name: 'play';
  readonly opening: Opening;
  readonly flags: Flags;
  /** A command stands for a row of the menu, and Esc goes back to that row. */
  readonly menuKey?: string;
  readonly presets?: Presets;
};

export type Command =
  | { readonly name: 'print'; readonly text: string }
  | { readonly name: 'stats'; readonly isJson: boolean }
  | PlayCommand;

function checkFlags(flags: Flags, usage: Usage, commandLine: string): void {
  for (const { name, goesWithAll } of allFlags) {
    const value = flags[name];
    if (value === undefined) continue;
    const spelling = value === false ? `--no-${name}` : `--${name}`;
    if (!goesWithAll && !usage.flags.includes(name)) {
      throw new UsageError(`${spelling} does not go with "${commandLine}"`);
    }
    // Spaces are a valid seed, but no valid value for any other flag.
    if (name === 'seed' ? value === '' : String(value).trim() === '') {
      throw new UsageError(`${spelling} needs a value`);
    }
  }
}

function optionsOf(flags: Flags): CommandOptions {
  return { ...flags, today: localDate(new Date()), hints: flags.hints ?? true };
}

function openingOf(line: CommandLine, open: ModeCommand['open']): Opening {
  const [, first, ...others] = line.words;
  const openWith = (word: string | undefined): Opening | string =>
    open({ ...optionsOf(line.flags), word });
  const opening = openWith(first && [first, ...others].join(' '));
  if (typeof opening !== 'string') return opening;
  const [extra] = others;
  const isExtraAtFault = extra !== undefined && typeof openWith(first) !== 'string';
  throw new UsageError(isExtraAtFault ? `unexpected "${extra}"` : opening);
}

export function toCommand(line: CommandLine): Command {
  const { words, flags } = line;
  const [name, extra] = words;
  const asks = (what: 'help' | 'version'): boolean => flags[what] || name?.toLowerCase() === what;
  if (asks('help')) return { name: 'print', text: helpText() };
  if (asks('version')) return { name: 'print', text: manifest.version };

  const usage = findUsage(name);
  if (!usage) throw new UsageError(`unknown command "${name}"`);
  if (extra !== undefined && !usage.word) throw new UsageError(`unexpected "${extra}"`);
  checkFlags(flags, usage, name ? `guess ${name}` : 'guess');
  if (!usage.open) return { name: 'stats', isJson: flags.json ?? false };
  return {
    name: 'play',
    opening: openingOf(line, usage.open),
    flags,
    menuKey: usage.menuKey,
    presets: usage.presets?.(optionsOf(flags)),
  };
}

export function firstState(
  { flags, menuKey, presets }: Pick<PlayCommand, 'flags' | 'menuKey' | 'presets'>,
  anySeed: string,
): State {
  return initialState({
    random: seedRandom(flags.seed ?? anySeed),
    markers: { menu: menuKey },
    seed: flags.seed,
    startsCoached: flags.coach ?? false,
    ...presets,
  });
}
