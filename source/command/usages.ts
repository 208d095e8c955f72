import { classicMode } from '../engine/modes/classic.js';
import type { ModeCommand } from '../engine/modes/mode.js';
import { modes } from '../engine/modes/table.js';
import { accepted } from '../engine/round/entry.js';
import type { FlagName } from './flags.js';

/** A command. One with nothing to open prints instead. */
export type Usage = Omit<ModeCommand, 'flags' | 'open'> & {
  /** Beyond those that go with every command. */
  readonly flags: readonly FlagName[];
  readonly open?: ModeCommand['open'];
};

/** In the order of `--help`. */
export const usages: readonly Usage[] = [
  {
    names: ['menu'],
    flags: ['seed', 'coach'],
    summary: 'The title screen',
    open: () => accepted({ type: 'open', place: 'menu' }),
  },
  ...modes.map(({ command }) => command),
  { names: ['stats'], flags: ['json'], summary: 'Your record, and where its files are' },
];

export function findUsage(name: string | undefined): Usage | undefined {
  return name === undefined
    ? classicMode.command
    : usages.find(({ names, alias }) => [...names, alias].includes(name.toLowerCase()));
}
