import manifest from '../../package.json' with { type: 'json' };
import type { State } from '../engine/flow/state.js';
import { initialState } from '../engine/flow/transition.js';
import { localDate } from '../engine/modes/calendar.js';
import { classicMode } from '../engine/modes/classic.js';
import { customMode } from '../engine/modes/custom.js';
import { customFields } from '../engine/modes/custom-rules.js';
import type { Opening } from '../engine/modes/mode.js';
import { seedRandom } from '../engine/round/random.js';
import { allFlags, type FlagName, type Flags } from './flags.js';
import { helpText } from './help.js';
import { UsageError } from './usage-error.js';
import { findUsage, type Usage } from './usages.js';

export type Command =
  | { readonly name: 'print'; readonly text: string }
  | { readonly name: 'stats'; readonly isJson: boolean }
  | { readonly name: 'play'; readonly opening: Opening; readonly flags: Flags };

/** Classic has no rules to set, but someone who tries has Custom in mind. */
function pointerToCustom(flags: Flags, usage: Usage, name: FlagName): string {
  const isCustomFlag = customMode.command.flags.some((each) => each === name);
  if (usage !== classicMode.command || !isCustomFlag) return '';
  const values = customFields.flatMap((field) =>
    flags[field] ? [`--${field}`, flags[field]] : [],
  );
  const command = ['guess custom', ...values, ...(flags.hints === false ? ['--no-hints'] : [])];
  return `: try "${command.join(' ')}"`;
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

export function toCommand([name, ...words]: readonly string[], flags: Flags): Command {
  if (flags.help || name === 'help') return { name: 'print', text: helpText() };
  if (flags.version) return { name: 'print', text: manifest.version };
  const usage = findUsage(name);
  if (!usage) throw new UsageError(`unknown command "${name}"`);
  const extra = words[usage.word ? 1 : 0];
  if (extra !== undefined) throw new UsageError(`unexpected "${extra}"`);
  checkFlags(flags, usage, name ? `guess ${name}` : 'guess');
  if (!usage.open) return { name: 'stats', isJson: flags.json ?? false };
  const today = localDate(new Date());
  const opening = usage.open({ ...flags, today, hints: flags.hints ?? true, word: words[0] });
  if (opening.kind === 'refused') throw new UsageError(opening.problem);
  return { name: 'play', opening: opening.value, flags };
}

/** The state that the flags ask for, before the opening action. */
export function firstState(flags: Flags, anySeed: string): State {
  return initialState({
    random: seedRandom(flags.seed ?? anySeed),
    isPractice: flags.seed !== undefined,
    isCoachOn: flags.coach ?? false,
    hasHints: flags.hints ?? true,
  });
}
