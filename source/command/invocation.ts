import { basename, isAbsolute, relative, sep } from 'node:path';
import { foldersWith, isWindows } from '../system.js';
import { quoted, quotedProgram, quotedScript } from './quoting.js';

/** A package manager puts these folders on the PATH only while it runs a script. */
function isTemporary(folder: string): boolean {
  return basename(folder) === '.bin' || folder === process.env.BERRY_BIN_FOLDER;
}

function isOnPath(): boolean {
  return ['guess', 'guess.cmd', 'guess.exe']
    .flatMap(foldersWith)
    .some((folder) => !isTemporary(folder));
}

/** PowerShell refuses the scripts that npm installs under a bare name, but runs their `.cmd` twins. */
function installed(program: string): string {
  const isScript = isWindows() && foldersWith(`${program}.exe`).length === 0;
  return isScript ? `${program}.cmd` : program;
}

/** A path from the working directory if it is below that, and otherwise the whole of it. */
function shortened(path: string): string {
  const nearby = relative('.', path);
  const isBelow = !nearby.startsWith('..') && !isAbsolute(nearby) && process.cwd() !== '/';
  return isBelow ? `.${sep}${nearby}` : path;
}

/** What this player can type, before any arguments, to start the game again. */
function invocation(isExecutable: boolean): string | undefined {
  const { npm_lifecycle_event: script, npm_config_user_agent: agent = '' } = process.env;
  if (script === 'start') {
    const [, manager] = /^(pnpm|yarn)\//.exec(agent) ?? [];
    return manager ? `${installed(manager)} start` : `${installed('npm')} start --`;
  }
  if (isOnPath()) return installed('guess');
  if (isExecutable) return quotedProgram(shortened(process.execPath));
  const path = quotedScript(shortened(process.argv[1] ?? ''));
  return path && `node ${path}`;
}

/** The line that runs the game with these words, unless a part of it cannot be quoted. */
export function commandFor(words: readonly string[], isExecutable: boolean): string | undefined {
  const parts = [invocation(isExecutable), ...words.map(quoted)];
  return parts.includes(undefined) ? undefined : parts.join(' ');
}
