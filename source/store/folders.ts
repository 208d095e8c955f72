import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

export type Folders = Readonly<Record<'data' | 'config' | 'cache', string>>;

function platformFolders(): Folders {
  // env-paths would accept a relative path, and the records would then move with the player.
  for (const name of [
    'XDG_DATA_HOME',
    'XDG_CONFIG_HOME',
    'XDG_CACHE_HOME',
    'APPDATA',
    'LOCALAPPDATA',
  ]) {
    if (!isAbsolute(process.env[name] ?? '')) delete process.env[name];
  }
  // env-paths is required here, inside the caller's `try`, as it throws if there is no home folder.
  const { default: envPaths }: typeof import('env-paths') = require('env-paths');
  return envPaths('guess-the-number', { suffix: '' });
}

/** A relative folder starts from the home folder, so the records never move with the player. */
function fromHome(folder: string): string {
  return isAbsolute(folder) ? folder : resolve('/', homedir(), folder.replace(/^~([\\/]|$)/, ''));
}

/** Gives undefined for a user who has no home folder, and has not set GUESS_HOME. */
export function findFolders(): Folders | undefined {
  const home = process.env.GUESS_HOME;
  try {
    const { data, config, cache } = home
      ? { data: home, config: home, cache: join(home, 'cache') }
      : platformFolders();
    return { data: fromHome(data), config: fromHome(config), cache: fromHome(cache) };
  } catch {
    return undefined;
  }
}
