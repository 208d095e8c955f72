import leven from 'leven';
import { customFields } from '../engine/modes/custom-rules.js';
import { parseWholeNumber } from '../engine/round/entry.js';
import { type Usage, usages } from './usages.js';

// Each of these gives the arguments that the player seems to have meant, or undefined.

const mostSlips = 2;

function withNearestName([typed = '', ...words]: readonly string[]): string[] | undefined {
  const [nearest] = [...usages.flatMap(({ names }) => names), 'help', 'version']
    .map((name) => ({ name, slips: leven(name, typed.toLowerCase()) }))
    .sort((a, b) => a.slips - b.slips);
  return nearest && nearest.slips <= mostSlips ? [nearest.name, ...words] : undefined;
}

/** As when `easy` is typed for `levels easy`. A number could belong to several commands. */
function withMissingName(words: readonly string[], today: string): string[] | undefined {
  const word = words.join(' ');
  if (parseWholeNumber(word) !== undefined) return undefined;
  const takesWord = (usage: Usage): boolean =>
    Boolean(usage.word) && usage.open?.({ word, today, hints: true }).kind === 'accepted';
  const name = usages.find(takesWord)?.names[0];
  return name ? [name, ...words] : undefined;
}

export function commandMeantBy(words: readonly string[], today: string): string[] | undefined {
  return withMissingName(words, today) ?? withNearestName(words);
}

/** For numbers typed without their flags: `1000`, `1 1000`, `1-1000`, `1 to 1000` or `1 1000 10`. */
export function flagsMeantBy(words: readonly string[], usage: Usage): string[] | undefined {
  const numbers = words
    .join(' ')
    .split(/ to |[ -]|\.\./i)
    .map(parseWholeNumber);
  const fields = numbers.length === 1 ? (['max'] as const) : customFields.slice(0, numbers.length);
  const fits =
    fields.length === numbers.length &&
    fields.every((field, index) => usage.flags.includes(field) && numbers[index] !== undefined);
  if (!fits) return undefined;
  return [
    ...usage.names.slice(0, 1),
    ...fields.flatMap((field, index) => [`--${field}`, String(numbers[index])]),
  ];
}
