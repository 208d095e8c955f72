import type { ModeCommand } from '../engine/modes/mode.js';
import { modes } from '../engine/modes/table.js';
import { allFlags, type FlagName } from './flags.js';

/** How one command is used. Only `stats` has no `open`, since it prints and ends. */
export type Usage = Omit<ModeCommand, 'flags' | 'open'> & {
  /** The flags that it takes, besides those that every command takes. */
  readonly flags: readonly FlagName[];
  readonly open?: ModeCommand['open'];
  /** The key of the menu's row for the same mode. */
  readonly menuKey?: string;
};

/** Every command, in the order of `--help`. */
export const usages: readonly Usage[] = [
  {
    names: ['menu'],
    flags: ['seed', 'coach'],
    summary: 'The title screen',
    open: () => ({ type: 'open', place: 'menu' }),
  },
  ...modes.map(({ command, menu }) => ({ ...command, menuKey: menu.key })),
  { names: ['stats'], flags: ['json'], summary: 'Your record, and where its files are' },
];

export function findUsage(name = 'classic'): Usage | undefined {
  return usages.find(({ names, alias }) => [...names, alias].includes(name.toLowerCase()));
}

const summaryColumn = 30;

function row(syntax: string, summary: string): string {
  const start = `  ${syntax} `;
  const fits = start.length <= summaryColumn;
  return (
    (fits ? start.padEnd(summaryColumn) : `${start.trimEnd()}\n${' '.repeat(summaryColumn)}`) +
    summary
  );
}

function flagSyntax({ spellings, value }: (typeof allFlags)[number]): string {
  return spellings.join(', ') + (value ? ` ${value}` : '');
}

function commandRow({ names, word, flags, summary }: Usage): string {
  const ownFlags = allFlags.filter(({ name, help }) => flags.includes(name) && !help);
  const optional = [...(word ? [word] : []), ...ownFlags.map(flagSyntax)];
  return row([names.join(', '), ...optional.map((part) => `[${part}]`)].join(' '), summary);
}

export function helpText(): string {
  return [
    'Examples',
    row('guess', 'Find a number from 1 to 100 in five guesses'),
    row('guess menu', 'Every mode, your stats and how to play'),
    row('guess puzzles', 'Learn binary search, one small step at a time'),
    row('guess --coach', 'See the odds and the best guesses as you play'),
    row('guess levels very-hard', 'Go straight to a level'),
    row('guess custom --max 1000', 'Play by your own rules'),
    '',
    'Commands',
    ...usages.map(commandRow),
    '',
    'Options',
    ...allFlags.flatMap((flag) => (flag.help ? row(flagSyntax(flag), flag.help) : [])),
    '',
    'Set GUESS_HOME to keep all the files in one folder of your choice.',
  ].join('\n');
}
