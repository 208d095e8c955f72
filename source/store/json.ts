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

/** Gives the parsed value itself, so keys that this version does not know are still in it. */
export function parseJson(text: string, parse: (text: string) => unknown): Fields | Unusable {
  let value: unknown;
  try {
    value = parse(text);
  } catch {
    return 'damaged';
  }
  if (!isObject(value)) return 'damaged';
  const { version = formatVersion } = value;
  if (typeof version === 'number' && version > formatVersion) return 'newer';
  // Each level takes two brackets, so a short text need not be walked.
  const isShallow = text.length <= 2 * limits.nesting || isNestedWithin(value, limits.nesting);
  return version === formatVersion && isShallow ? value : 'damaged';
}
