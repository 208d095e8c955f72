import { isWindows } from '../system.js';

// Every command that the game prints is quoted here, so that a shell reads back the same words.

/** A flag, or a word in which no shell finds a meaning. PowerShell would split `-a.b` in two. */
const bareWord = /^(-[\w-]*|[\w./][\w./:+-]*)$/;

/** PowerShell takes curly quotes for straight ones. */
const specialInDoubleQuotes = /[$`"“”„]/;
const singleQuotes = /['‘’‚‛]/g;

/** Double quotes suit both cmd and PowerShell. Where they cannot, the word is quoted for PowerShell. */
function quotedForWindows(word: string): string {
  if (!specialInDoubleQuotes.test(word)) return `"${word}"`;
  return `'${word.replace(singleQuotes, (quote) => quote + quote)}'`;
}

export function quoted(word: string): string {
  if (bareWord.test(word)) return word;
  return isWindows() ? quotedForWindows(word) : `'${word.replaceAll("'", "'\\''")}'`;
}

/** PowerShell takes a line that starts with a quote for a string, so there it opens after the root. */
export function quotedPath(path: string): string {
  if (!isWindows()) return quoted(path);
  if (bareWord.test(path.replaceAll('\\', '/'))) return path;
  const [root = ''] = /^[^\\]*\\+/.exec(path) ?? [];
  return root + quoted(path.slice(root.length));
}
