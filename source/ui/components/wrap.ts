import wrapAnsi from 'wrap-ansi';

/** A sum or a chain breaks only after a sign, so that no part of one can pass for the whole. */
function wrapParagraph(paragraph: string, columns: number): string[] {
  if (paragraph.length <= columns) return [paragraph];
  const glued = paragraph.replace(/ (?=[→+=…] )/g, '\u00a0');
  return wrapAnsi(glued, columns, { hard: true }).replaceAll('\u00a0', ' ').split('\n');
}

/** The rows that a text takes. Ink's own wrapping can start a row with a space. */
export function wrap(text: string, columns: number): string[] {
  return text.split('\n').flatMap((paragraph) => wrapParagraph(paragraph, columns));
}
