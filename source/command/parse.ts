import { allFlags, type Flags } from './flags.js';
import { UsageError } from './usage-error.js';

/** meow would take `--no-seed` or `--plain=maybe` without a word, so spellings are checked first. */
function checkSpellings(words: readonly string[]): void {
  const seen = new Set<string>();
  for (const word of words) {
    if (word === '--') return;
    if (!/^-[^\d]/.test(word)) continue;
    const [spelling = word] = word.split('=');
    const flag = allFlags.find(({ spellings }) => spellings.includes(spelling));
    if (!flag) throw new UsageError(`unknown flag ${spelling}`);
    if (flag.type === 'boolean' && word !== spelling)
      throw new UsageError(`${spelling} takes no value`);
    if (flag.type === 'string' && seen.has(spelling))
      throw new UsageError(`${spelling} can be given only once`);
    seen.add(spelling);
  }
}

export async function parseArguments(
  argv: readonly string[],
): Promise<{ words: string[]; flags: Flags }> {
  // Loading meow is a tenth of the start-up time, and bare `guess` has nothing to parse.
  if (argv.length === 0) return { words: [], flags: {} };
  checkSpellings(argv);
  const { default: meow } = await import('meow');
  const specs = allFlags.map(({ name, type, spellings }) => {
    const shortFlag = spellings.find((spelling) => !spelling.startsWith('--'))?.slice(1);
    return [name, shortFlag ? { type, shortFlag } : { type }];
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
