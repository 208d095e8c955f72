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
