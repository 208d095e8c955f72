import { allFlags } from './flags.js';
import { type Usage, usages } from './usages.js';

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
