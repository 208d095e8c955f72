import { allFlags, type Flags } from './flags.js';

/** A mistake on the command line. Its message is the cause, as one lower-case clause. */
export class UsageError extends Error {}

function findFlag(spelling: string | undefined): (typeof allFlags)[number] | undefined {
  return allFlags.find(({ spellings }) => spellings.some((each) => each === spelling));
}

/** Joins `--seed -1h` into `--seed=-1h`, because meow would read the value as more flags. */
function joinDashedValues([word, ...rest]: readonly string[]): string[] {
  if (word === undefined) return [];
  if (word === '--') return [word, ...rest];
  const [next = '', ...later] = rest;
  const isValue = findFlag(word)?.type === 'string' && /^-(?!-)/.test(next) && !findFlag(next);
  return isValue
    ? [`${word}=${next}`, ...joinDashedValues(later)]
    : [word, ...joinDashedValues(rest)];
}

/** meow would silently accept `--no-seed` or `--plain=maybe`, so spellings are checked first. */
function checkSpellings(words: readonly string[]): void {
  const seen = new Set<string>();
  for (const word of words) {
    if (word === '--') return;
    if (!/^-./.test(word)) continue;
    const [spelling = word] = word.split('=');
    const flag = findFlag(spelling);
    if (!flag) throw new UsageError(`unknown flag ${spelling}`);
    if (flag.type === 'boolean' && word !== spelling)
      throw new UsageError(`${spelling} takes no value`);
    if (flag.type === 'string' && seen.has(spelling))
      throw new UsageError(`${spelling} can be given only once`);
    seen.add(spelling);
  }
}

export type CommandLine = { readonly words: readonly string[]; readonly flags: Flags };

export async function parseArguments(typed: readonly string[]): Promise<CommandLine> {
  // Loading meow is slow, and without a flag it has nothing to parse.
  if (!typed.some((word) => word.startsWith('-'))) return { words: typed, flags: {} };
  const argv = joinDashedValues(typed);
  checkSpellings(argv);
  const { default: meow } = await import('meow');
  const specs = allFlags.map(({ name, type, spellings }) => {
    const aliases = spellings.flatMap((spelling) => /^-(\w)$/.exec(spelling)?.[1] ?? []);
    return [name, { type, aliases }];
  });
  const { input, flags } = meow({
    importMeta: import.meta,
    pkg: { name: 'guess' },
    argv,
    flags: Object.fromEntries(specs),
    booleanDefault: undefined,
    autoHelp: false,
    autoVersion: false,
  });
  return { words: input, flags: flags as Flags };
}
