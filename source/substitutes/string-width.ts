import measure from 'fast-string-width';

// biome-ignore lint/suspicious/noControlCharactersInRegex: styles are escape codes
const style = /\x1b\[[\d;]*m/g;

/** ASCII, and the signs, arrows, lines and shapes that the game draws. Each is one cell. */
const narrow =
  /^[ -~\xb7\xd7\u2026\u203a\u2190-\u2193\u2500-\u25a1\u25b2\u25bc\u25c6\u25cb\u25cf\u2605\u2606\u266a]*$/;

/** Measuring any text needs patterns of all Unicode, which are slow to compile and to run. */
export default function stringWidth(text: string): number {
  const bare = text.replace(style, '');
  return narrow.test(bare) ? bare.length : measure(text);
}
