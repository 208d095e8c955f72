type FlagSpec = {
  readonly type: 'string' | 'boolean';
  /** The ways that the flag can be typed. */
  readonly spellings: readonly string[];
  readonly value?: string;
  /** The flag's line under Options in `--help`. A flag without one is shown beside its commands. */
  readonly help?: string;
  readonly goesWithAll?: boolean;
};

/** Every flag, in the order of `--help`. */
const flagSpecs = {
  min: { type: 'string', spellings: ['--min'], value: 'A' },
  max: { type: 'string', spellings: ['--max'], value: 'B' },
  guesses: { type: 'string', spellings: ['--guesses'], value: 'N' },
  hints: { type: 'boolean', spellings: ['--no-hints'] },
  json: { type: 'boolean', spellings: ['--json'] },
  coach: {
    type: 'boolean',
    spellings: ['--coach'],
    help: "Start with the coach on (not in today's daily)",
  },
  seed: {
    type: 'string',
    spellings: ['--seed'],
    value: 'TEXT',
    help: 'Draw the numbers from TEXT, and record nothing',
  },
  sound: {
    type: 'boolean',
    spellings: ['--sound', '--no-sound'],
    help: 'Turn sound on or off for this run',
    goesWithAll: true,
  },
  plain: {
    type: 'boolean',
    spellings: ['--plain'],
    help: 'A line at a time, for scripts and screen readers',
    goesWithAll: true,
  },
  color: {
    type: 'boolean',
    spellings: ['--no-color'],
    help: 'Draw without colour (or set NO_COLOR)',
    goesWithAll: true,
  },
  ascii: {
    type: 'boolean',
    spellings: ['--ascii', '--no-ascii'],
    help: 'Draw in ASCII, or not, whatever the terminal',
    goesWithAll: true,
  },
  help: { type: 'boolean', spellings: ['-h', '--help'], help: 'Show this help' },
  version: { type: 'boolean', spellings: ['-v', '-V', '--version'], help: 'Show the version' },
} as const satisfies Record<string, FlagSpec>;

export type FlagName = keyof typeof flagSpecs;

export type Flags = {
  readonly [Name in FlagName]?: (typeof flagSpecs)[Name]['type'] extends 'string'
    ? string
    : boolean;
};

export const allFlags: readonly (FlagSpec & { readonly name: FlagName })[] = Object.entries(
  flagSpecs,
).map(([name, spec]) => ({ ...spec, name: name as FlagName }));
