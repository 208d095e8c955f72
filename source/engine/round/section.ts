/** A part of a page of text. */
export type Section = { readonly heading: string; readonly lines: readonly string[] };
