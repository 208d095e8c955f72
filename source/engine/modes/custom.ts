import { parseWholeNumber, wordOf } from '../round/entry.js';
import { contains, type Range } from '../round/range.js';
import { fewestGuesses, type Rules } from '../round/rules.js';
import { classic } from './classic.js';
import { type CommandOptions, type Game, type Mode, type Opening, starting } from './mode.js';

export const numberLimits: Range = { min: 0, max: 1_000_000_000 };
export const guessLimits: Range = { min: 1, max: 100 };

export const customFields = ['min', 'max', 'guesses'] as const;

export type CustomField = (typeof customFields)[number];

/** The fields as they were typed. One that is missing or blank takes its default. */
export type CustomTexts = Readonly<Partial<Record<CustomField, string>>>;

export type CustomProblem = { readonly field: CustomField; readonly cause: string };

export const customLabels: Record<CustomField, string> = {
  min: 'Lowest number',
  max: 'Highest number',
  guesses: 'Guesses',
};

function isBlank(text: string | undefined): boolean {
  return wordOf(text ?? '') === '';
}

function numberIn(texts: CustomTexts, field: CustomField): number {
  if (!isBlank(texts[field])) return parseWholeNumber(texts[field] ?? '') ?? Number.NaN;
  if (field !== 'guesses') return classic.rules[field];
  return fewestGuesses({ min: numberIn(texts, 'min'), max: numberIn(texts, 'max') });
}

/** Fills each blank field with what it held the last time that the form was used. */
export function withLast(texts: CustomTexts, last: CustomTexts): CustomTexts {
  const typed = Object.entries(texts).filter(([, text]) => !isBlank(text));
  return { ...last, ...Object.fromEntries(typed) };
}

/** The number that the field stands for if it is left blank. */
export function defaultFor(texts: CustomTexts, last: CustomTexts, field: CustomField): number {
  return numberIn(withLast({ ...texts, [field]: '' }, last), field);
}

/** Says what is wrong with a field, in words that can follow the field's name. */
function problemWith(texts: CustomTexts, field: CustomField): CustomProblem | undefined {
  const value = numberIn(texts, field);
  const lowest = numberIn(texts, 'min');
  const forLowest = { ...numberLimits, max: numberLimits.max - 1 };
  const floor = contains(forLowest, lowest) ? lowest : numberLimits.min;
  const forHighest = { ...numberLimits, min: floor + 1 };
  const limits = { min: forLowest, max: forHighest, guesses: guessLimits }[field];
  if (field === 'max' && value <= lowest) {
    return { field, cause: `(${value}) must be above the lowest number (${lowest})` };
  }
  if (contains(limits, value)) return undefined;
  return { field, cause: `must be a whole number from ${limits.min} to ${limits.max}` };
}

/** A field can be judged only once those above it are right, since it depends on them. */
export function firstProblemUpTo(texts: CustomTexts, last: CustomField): CustomProblem | undefined {
  const fields = customFields.slice(0, customFields.indexOf(last) + 1);
  return fields.map((field) => problemWith(texts, field)).find(Boolean);
}

export function problemText({ field, cause }: CustomProblem): string {
  return `${customLabels[field]} ${cause}`;
}

export function readCustomRules(texts: CustomTexts, hints: boolean): Rules | CustomProblem {
  const problem = firstProblemUpTo(texts, 'guesses');
  if (problem) return problem;
  const read = (field: CustomField): number => numberIn(texts, field);
  return { min: read('min'), max: read('max'), guesses: read('guesses'), hints };
}

export function openWithFlags(
  options: CommandOptions,
  gameOf: (rules: Rules) => Game,
): Opening | string {
  const rules = readCustomRules(options, options.hints);
  return 'cause' in rules ? `--${rules.field} ${rules.cause}` : starting(gameOf(rules));
}

export function customGame(rules: Rules): Game {
  return {
    title: 'Custom',
    rules,
    secretSource: { kind: 'random' },
    hasCoach: true,
    saves: { kind: 'round', label: { mode: 'custom' } },
    afterRound: { kind: 'ask', question: 'again' },
  };
}

export const customMode: Mode = {
  command: {
    names: ['custom'],
    flags: ['seed', 'coach', 'min', 'max', 'guesses', 'hints'],
    summary: `Numbers from ${numberLimits.min} to ${numberLimits.max}, ${guessLimits.min} to ${guessLimits.max} guesses`,
    open: (options) => openWithFlags(options, customGame),
    presets: ({ min, max, guesses, hints }) => ({
      lastCustom: { min, max, guesses },
      hasCustomHints: hints,
    }),
  },
  menu: {
    key: '4',
    label: 'Custom',
    detail: () => 'your own rules',
    opening: { type: 'open', place: 'custom' },
  },
  howToPlay: [
    {
      heading: 'Levels and Custom',
      lines: [
        'Levels has five ready-made games. In Custom you choose the numbers and the guesses yourself. With hints off, the game does not say which way to go.',
      ],
    },
  ],
  log: { id: 'custom', title: () => 'Custom' },
};
