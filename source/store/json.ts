import { limits } from './limits.js';
import type { Unusable } from './stored-file.js';

/** Of every JSON format. Raising it needs a migration from the samples kept in the tests. */
export const formatVersion = 1;

export type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= limits.number;
}

function isNestedWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isNestedWithin(inner, depth - 1));
}

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Gives the parsed value itself, so keys that this version does not know are still in it. */
export function parseJson<Value>(
  text: string,
  isValid: (fields: Fields) => boolean,
): Value | Unusable {
  const value = parseOrUndefined(text);
  if (!isObject(value)) return 'damaged';
  const { version = formatVersion } = value;
  if (typeof version === 'number' && version > formatVersion) return 'newer';
  // Each level takes two brackets, so a short text need not be walked.
  const isShallow = text.length <= 2 * limits.nesting || isNestedWithin(value, limits.nesting);
  return version === formatVersion && isShallow && isValid(value) ? (value as Value) : 'damaged';
}

/** What a crash or a hand adds to a file: zero bytes, and lines that begin with `#` or `//`. */
export function withoutLitter(text: string): string {
  return text.replaceAll('\0', '').replace(/^[ \t]*(#|\/\/).*/gm, '');
}

/** All that can be read of broken JSON, as good JSON. */
export function mendJson(text: string): string {
  const jsonc: typeof import('jsonc-parser') = require('jsonc-parser');
  const bare = jsonc.stripComments(withoutLitter(text)).trimEnd();
  // A number at the very end may have lost some of its digits.
  const whole = bare.slice(bare.indexOf('{')).replace(/(?<!\d)\d+$/, '');
  try {
    return JSON.stringify(jsonc.parse(whole, [], { allowTrailingComma: true })) ?? '';
  } catch {
    // It is nested too deep.
    return '';
  }
}
