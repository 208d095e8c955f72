import { basename, isAbsolute, relative, sep } from 'node:path';
import { printable } from '../engine/round/text.js';
import { foldersWith } from '../system.js';

function isOnPath(): boolean {
  // npm and its kin put `.bin` folders on the PATH only while they run, so those do not count.
  return ['guess', 'guess.cmd', 'guess.exe']
    .flatMap(foldersWith)
    .some((folder) => basename(folder) !== '.bin');
}

/** A word as the player's shell needs it to be typed. */
export function quoted(word: string): string {
  if (/^[\w@%+=:,./\\-]+$/.test(word)) return word;
  return printable(sep === '/' ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`);
}

function asTyped(path: string): string {
  const nearby = relative('.', path);
  const isBelow = !nearby.startsWith('..') && !isAbsolute(nearby) && process.cwd() !== '/';
  return quoted(isBelow ? `.${sep}${nearby}` : path);
}

/** What this player can type, before any arguments, to start the game again. */
export function invocation(isExecutable: boolean): string {
  const { npm_lifecycle_event: script, npm_config_user_agent: agent = '' } = process.env;
  if (script === 'start') {
    const [, manager] = /^(pnpm|yarn)\//.exec(agent) ?? [];
    return manager ? `${manager} start` : 'npm start --';
  }
  if (isOnPath()) return 'guess';
  return isExecutable ? asTyped(process.execPath) : `node ${asTyped(process.argv[1] ?? '')}`;
}
