import { basename, isAbsolute, relative, sep } from 'node:path';
import { printable } from '../engine/round/text.js';
import { foldersWith } from '../system.js';

function isOnPath(): boolean {
  // npm and its kin put `.bin` folders on the PATH only while they run, so those do not count.
  return ['guess', 'guess.cmd', 'guess.exe']
    .flatMap(foldersWith)
    .some((folder) => basename(folder) !== '.bin');
}

function isWindows(): boolean {
  return process.platform === 'win32';
}

const needsNoQuotes = /^[\w@%+=:,./\\-]+$/;

/** A word as the player's shell needs it to be typed. */
export function quoted(word: string): string {
  if (needsNoQuotes.test(word)) return word;
  return printable(isWindows() ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`);
}

/** PowerShell takes a line that starts with a quote for a string, so there it opens after the root. */
export function quotedProgram(path: string): string {
  if (!isWindows() || needsNoQuotes.test(path)) return quoted(path);
  const [root = ''] = /^[^\\]*\\+/.exec(path) ?? [];
  return root + quoted(path.slice(root.length));
}

/** A path from the working directory if it is below that, and otherwise the whole of it. */
function shortened(path: string): string {
  const nearby = relative('.', path);
  const isBelow = !nearby.startsWith('..') && !isAbsolute(nearby) && process.cwd() !== '/';
  return isBelow ? `.${sep}${nearby}` : path;
}

/** What this player can type, before any arguments, to start the game again. */
export function invocation(isExecutable: boolean): string {
  const { npm_lifecycle_event: script, npm_config_user_agent: agent = '' } = process.env;
  if (script === 'start') {
    const [, manager] = /^(pnpm|yarn)\//.exec(agent) ?? [];
    return manager ? `${manager} start` : 'npm start --';
  }
  if (isOnPath()) return 'guess';
  if (isExecutable) return quotedProgram(shortened(process.execPath));
  return `node ${quoted(shortened(process.argv[1] ?? ''))}`;
}
