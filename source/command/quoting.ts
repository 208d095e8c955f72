import { printable } from '../engine/round/text.js';
import { isWindows } from '../system.js';

// Every command that the game prints is quoted here. A word must come back unchanged from sh, bash,
// zsh and fish, or on Windows from cmd, PowerShell and Git Bash. If no quoting does that, these
// functions give undefined, and the game prints no command.

/** A flag, or a word in which no shell finds a meaning. PowerShell would split `-a.b` in two. */
const bareWord = /^(-[\w-]*|[\w./][\w./:+-]*)$/;

/** fish reads a backslash even inside single quotes. */
const changedInSingleQuotes = /\\/;

/**
 * One of Windows' shells reads each of these inside double quotes. PowerShell also drops the quotes
 * of a word with no space as it calls a `.cmd`, and cmd then reads the last five.
 */
const changedInDoubleQuotes = /[\\$`"“”„%!&|<>^]/;

export function quoted(word: string): string | undefined {
  if (bareWord.test(word)) return word;
  if (word !== printable(word)) return undefined;
  if (isWindows()) return changedInDoubleQuotes.test(word) ? undefined : `"${word}"`;
  return changedInSingleQuotes.test(word) ? undefined : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Git Bash drops backslashes, and Node takes forward slashes on every system. */
export function quotedScript(path: string): string | undefined {
  return quoted(isWindows() ? path.replaceAll('\\', '/') : path);
}

/**
 * cmd needs backslashes in a program's own path. PowerShell takes a line that starts with a quote
 * for a string, so the quote opens after the root.
 */
export function quotedProgram(path: string): string | undefined {
  const typed = quotedScript(path);
  return isWindows() ? typed?.replace(/^"([^/]*\/+)/, '$1"').replaceAll('/', '\\') : typed;
}
