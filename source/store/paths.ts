import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import type { Stats } from '../engine/records/stats.js';

export type Paths = Stats['files'];

type Folders = { readonly data: string; readonly config: string };

function platformFolders(): Folders {
  // env-paths takes these as they come, and a relative one would follow the working directory.
  for (const name of ['XDG_DATA_HOME', 'XDG_CONFIG_HOME', 'APPDATA', 'LOCALAPPDATA']) {
    if (!isAbsolute(process.env[name] ?? '')) delete process.env[name];
  }
  // Required here, since it throws as it loads if there is no home folder.
  const { default: envPaths }: typeof import('env-paths') = require('env-paths');
  return envPaths('guess-the-number', { suffix: '' });
}

/** A relative folder starts from the home folder, so the records never move with the player. */
function anchored(folder: string): string {
  return isAbsolute(folder) ? folder : resolve('/', homedir(), folder.replace(/^~([\\/]|$)/, ''));
}

/** Undefined for a user who has no home folder, and has named no other. */
function findFolders(): Folders | undefined {
  const home = process.env.GUESS_HOME;
  try {
    const { data, config } = home ? { data: home, config: home } : platformFolders();
    return { data: anchored(data), config: anchored(config) };
  } catch {
    return undefined;
  }
}

export function findPaths(): Paths {
  const folders = findFolders();
  const inFolder = (kind: keyof Folders, ...names: string[]): string | null =>
    folders ? join(folders[kind], ...names) : null;
  return {
    highScore: inFolder('data', 'scores', 'high_score.txt'),
    rounds: inFolder('data', 'rounds.jsonl'),
    daily: inFolder('data', 'daily.json'),
    settings: inFolder('config', 'settings.json'),
    puzzles: inFolder('data', 'puzzles.json'),
  };
}
