import { UsageError } from './usage-error.js';

/** Every flag, in the form that meow takes. */
export const flagTypes = {
  seed: { type: 'string' },
  min: { type: 'string' },
  max: { type: 'string' },
  guesses: { type: 'string' },
  hints: { type: 'boolean' },
  json: { type: 'boolean' },
  coach: { type: 'boolean' },
  sound: { type: 'boolean' },
  plain: { type: 'boolean' },
  color: { type: 'boolean' },
  help: { type: 'boolean', shortFlag: 'h' },
  version: { type: 'boolean' },
} as const;

export type FlagName = keyof typeof flagTypes;

export type Flags = {
  readonly [Name in FlagName]?: (typeof flagTypes)[Name]['type'] extends 'string'
    ? string
    : boolean;
};

const valueFlags = ['--seed', '--min', '--max', '--guesses'];
const switches = [
  '--no-hints',
  '--json',
  '--coach',
  '--sound',
  '--no-sound',
  '--plain',
  '--no-color',
  '--help',
  '-h',
  '--version',
];

/** meow would take `--no-seed` or `--plain=maybe` without a word, so spellings are checked first. */
export function checkSpellings(words: readonly string[]): void {
  const seen = new Set<string>();
  for (const word of words) {
    if (word === '--') return;
    if (!/^-[^\d]/.test(word)) continue;
    const [name = word] = word.split('=');
    if (valueFlags.includes(name)) {
      if (seen.has(name)) throw new UsageError(`${name} can be given only once`);
      seen.add(name);
    } else if (!switches.includes(word)) {
      throw new UsageError(
        switches.includes(name) ? `${name} takes no value` : `unknown flag ${name}`,
      );
    }
  }
}
