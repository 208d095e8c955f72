import type { Unusable } from './stored-file.js';

/** Of every JSON format. Raising it needs a migration from the samples kept in the tests. */
export const formatVersion = 1;

export type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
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
  return version === formatVersion && isValid(value) ? (value as Value) : 'damaged';
}
