import manifest from '../../package.json' with { type: 'json' };
import { classic, type Mode } from '../engine/modes.js';
import type { Flags } from './flags.js';
import { helpText } from './help.js';
import { UsageError } from './usage-error.js';

export type Command =
  | { readonly name: 'print'; readonly text: string }
  | { readonly name: 'play'; readonly mode: Mode; readonly flags: Flags };

export function toCommand([name]: readonly string[], flags: Flags): Command {
  if (flags.help) return { name: 'print', text: helpText };
  if (flags.version) return { name: 'print', text: manifest.version };
  if (name !== undefined) throw new UsageError(`unknown command "${name}"`);
  if (flags.seed === '') throw new UsageError('--seed needs a value');
  return { name: 'play', mode: classic, flags };
}
