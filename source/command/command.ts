import manifest from '../../package.json' with { type: 'json' };
import type { PlayerAction } from '../engine/flow/actions.js';
import { readCustomRules } from '../engine/modes/custom-rules.js';
import { findLevel, levelModes } from '../engine/modes/levels.js';
import { arcade, classic, custom } from '../engine/modes/table.js';
import type { Rules } from '../engine/round/rules.js';
import type { FlagName, Flags } from './flags.js';
import { helpText } from './help.js';
import { UsageError } from './usage-error.js';

export type Command =
  | { readonly name: 'print'; readonly text: string }
  | { readonly name: 'stats'; readonly isJson: boolean }
  | { readonly name: 'play'; readonly opening: PlayerAction; readonly flags: Flags };

function rulesFrom(flags: Flags): Rules {
  const rules = readCustomRules(flags, flags.hints ?? true);
  if ('cause' in rules) throw new UsageError(`--${rules.field} ${rules.cause}`);
  return rules;
}

function openLevel(flags: Flags, name: string | undefined): PlayerAction {
  if (name === undefined) return { type: 'open', place: 'levels' };
  const mode = findLevel(name, flags.hints ?? true);
  if (mode) return { type: 'start', mode };
  const levels = levelModes(true).map(({ title }) => title.toLowerCase().replace(' ', '-'));
  throw new UsageError(
    `unknown level "${name}": use 1 to ${levels.length} or ${levels.join(', ')}`,
  );
}

type Usage = {
  /** Beyond those that every command takes. */
  readonly flags: readonly FlagName[];
  readonly takesWord?: boolean;
  /** Where the game begins. The stats have none: they are printed. */
  readonly opening?: (flags: Flags, word: string | undefined) => PlayerAction;
};

const commonFlags: readonly FlagName[] = ['plain', 'color', 'sound'];
const gameFlags: readonly FlagName[] = ['seed', 'coach'];

const usages = new Map<string | undefined, Usage>([
  [undefined, { flags: gameFlags, opening: () => ({ type: 'start', mode: classic }) }],
  ['menu', { flags: gameFlags, opening: () => ({ type: 'open', place: 'menu' }) }],
  ['levels', { flags: [...gameFlags, 'hints'], takesWord: true, opening: openLevel }],
  ['arcade', { flags: gameFlags, opening: () => ({ type: 'start', mode: arcade }) }],
  [
    'custom',
    {
      flags: [...gameFlags, 'min', 'max', 'guesses', 'hints'],
      opening: (flags) => ({ type: 'start', mode: custom(rulesFrom(flags)) }),
    },
  ],
  ['daily', { flags: [], opening: () => ({ type: 'open', place: 'daily' }) }],
  [
    'reverse',
    {
      flags: [...gameFlags, 'min', 'max'],
      opening: (flags) => ({ type: 'start-reverse', range: rulesFrom(flags) }),
    },
  ],
  ['stats', { flags: ['json'] }],
]);

function checkFlags(flags: Flags, allowed: readonly string[], commandLine: string): void {
  for (const [name, value] of Object.entries(flags)) {
    if (value === undefined) continue;
    const spelling = value === false ? `--no-${name}` : `--${name}`;
    if (!allowed.includes(name))
      throw new UsageError(`${spelling} does not go with "${commandLine}"`);
    if (name === 'seed' ? value === '' : String(value).trim() === '') {
      throw new UsageError(`${spelling} needs a value`);
    }
  }
}

export function toCommand([name, ...words]: readonly string[], flags: Flags): Command {
  if (flags.help) return { name: 'print', text: helpText };
  if (flags.version) return { name: 'print', text: manifest.version };
  const usage = usages.get(name);
  if (!usage) throw new UsageError(`unknown command "${name}"`);
  const extra = words[usage.takesWord ? 1 : 0];
  if (extra !== undefined) throw new UsageError(`unexpected "${extra}"`);
  checkFlags(flags, [...commonFlags, ...usage.flags], name ? `guess ${name}` : 'guess');
  if (!usage.opening) return { name: 'stats', isJson: flags.json ?? false };
  return { name: 'play', opening: usage.opening(flags, words[0]), flags };
}
