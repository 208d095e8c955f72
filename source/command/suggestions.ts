import leven from 'leven';
import { customFields } from '../engine/modes/custom.js';
import { parseWholeNumber } from '../engine/round/entry.js';
import { toCommand } from './command.js';
import { allFlags, type Flags } from './flags.js';
import { commandFor } from './invocation.js';
import { parseArguments } from './parse.js';
import { findUsage, usages } from './usages.js';

// After a mistake on the command line, we list what the player may have meant. The real parser
// tries each of those with the flags that were typed, so only a command that runs is suggested.

type Words = readonly string[];

const commandNames = [...usages.flatMap(({ names }) => names), 'help', 'version'];
const longFlags = allFlags
  .flatMap(({ spellings }) => spellings)
  .filter((spelling) => spelling.startsWith('--'));
const mostTypos = 2;

/** Two names that are as near as each other give none, since either may be meant. */
function nearest(typed: string, names: Words): string | undefined {
  const typos = (name: string): number => leven(name, typed.toLowerCase());
  const fewest = Math.min(mostTypos, ...names.map(typos));
  const matches = names.filter((name) => typos(name) === fewest);
  return matches.length === 1 ? matches[0] : undefined;
}

function withNearestName([typed = '', ...rest]: Words): Words {
  return [nearest(typed, commandNames) ?? typed, ...rest];
}

/** Tries `levels easy` for `easy`. A bare number is skipped, since several commands take one. */
function withMissingName(words: Words): Words[] {
  if (parseWholeNumber(words.join(' ')) !== undefined) return [];
  return usages.map(({ names }) => [...names.slice(0, 1), ...words]);
}

/** Gives flags to numbers typed bare, as in `1000`, `1 1000`, `1-1000` or `1 to 1000 10`. */
function withNumbersAsFlags([name = '', ...rest]: Words): Words {
  const numbers = rest.join(' ').split(/ to |[ -]|\.\./i);
  const fields = numbers.length === 1 ? ['max'] : customFields;
  return [name, ...numbers.flatMap((number, index) => [`--${fields[index]}`, number])];
}

function possibleMeanings(words: Words): Words[] {
  const usage = findUsage(words[0]);
  if (!usage) return [...withMissingName(words), withNearestName(words)];
  if (words.length > 1) return [withNumbersAsFlags(words)];
  // Classic has no rules to set, so someone who tries to set them has Custom in mind.
  return usage === findUsage('classic') ? [['custom']] : [];
}

function wordsOf(flags: Flags): Words {
  return allFlags.flatMap(({ name }) => {
    const value = flags[name];
    if (typeof value === 'string') return [`--${name}`, value];
    return value === undefined ? [] : [value ? `--${name}` : `--no-${name}`];
  });
}

const dash = /[\p{Dash}\u00ad\u02d7\u2043]/gu;

/** Undoes a word processor's dashes, and a flag's typos. */
function mended(word: string): string {
  return word.replace(/^[^=]+/, (typed) => {
    const name = typed.replace(dash, '-').replace(/^-+(?=[a-z]{2})/, '--');
    return nearest(name, longFlags) ?? name;
  });
}

/** A seed stays as it was typed, since any other gives other numbers. */
function withMendedFlags(typed: Words): Words {
  return typed.map((word, index) =>
    mended(typed[index - 1] ?? '') === '--seed' ? word : mended(word),
  );
}

function runs(words: Words): Promise<boolean> {
  return parseArguments(words)
    .then(toCommand)
    .then(Boolean, () => false);
}

/** Such a word may be the rest of the seed or a mistyped command, so neither is suggested. */
async function hasStrayWordAfterSeed(typed: Words): Promise<boolean> {
  const words = withMendedFlags(typed);
  const seedAt = words.findIndex((word, index) =>
    word.startsWith('--') ? word.startsWith('--seed=') : words[index - 1] === '--seed',
  );
  const next = typed[seedAt + 1]?.replace(dash, '-');
  if (seedAt < 0 || next === undefined || /^-./.test(next) || findUsage(next)) return false;
  return !(await runs([...words.slice(0, seedAt + 1), next]));
}

/** The first thing that the player may have meant, of those that run. */
async function likelyMeaning(typed: Words): Promise<Words | undefined> {
  const respelled = withMendedFlags(typed);
  const line = await parseArguments(respelled).catch(() => undefined);
  const meanings = line
    ? possibleMeanings(line.words).map((words) => [...words, ...wordsOf(line.flags)])
    : [];
  for (const meant of [respelled, ...meanings]) {
    if (await runs(meant)) return meant;
  }
  return undefined;
}

/** What follows a mistake's cause. A command comes last and bare, so that it can be copied. */
export async function adviceOn(typed: Words, isExecutable: boolean): Promise<string> {
  if (await hasStrayWordAfterSeed(typed)) return '. A seed with spaces needs quotes (see --help)';
  const meant = await likelyMeaning(typed);
  const command = meant && commandFor(meant, isExecutable);
  return command ? `. Try: ${command}` : ' (see --help)';
}
