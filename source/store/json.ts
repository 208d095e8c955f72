import * as v from 'valibot';
import type { Unusable } from './stored-file.js';

/** Of every JSON format. Raising it needs a migration from the samples kept in the tests. */
export const formatVersion = 1;

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

function parseOrUndefined(text: string): { version?: unknown } | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Gives the parsed value itself, so keys that the schema does not know are still in it. */
export function parseJson<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferInput<Schema> | Unusable {
  const value = parseOrUndefined(text);
  if (typeof value?.version === 'number' && value.version > formatVersion) return 'newer';
  return !Array.isArray(value) && v.is(schema, value) ? value : 'damaged';
}
