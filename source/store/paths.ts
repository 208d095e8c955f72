import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Stats } from '../engine/records/stats.js';

export type Paths = Stats['files'];

function platformFolders(): { data: string; config: string } {
  // env-paths takes these as they come, and a relative one would follow the working directory.
  for (const name of ['XDG_DATA_HOME', 'XDG_CONFIG_HOME', 'APPDATA', 'LOCALAPPDATA']) {
    if (!isAbsolute(process.env[name] ?? '')) delete process.env[name];
  }
  return envPaths('guess-the-number', { suffix: '' });
}

/** A relative folder starts from the home folder, so the records never move with the player. */
function anchored(folder: string): string {
  return isAbsolute(folder) ? folder : resolve('/', homedir(), folder.replace(/^~([\\/]|$)/, ''));
}

export function findPaths(): Paths {
  const home = process.env.GUESS_HOME;
  const { data, config } = home ? { data: home, config: home } : platformFolders();
  return {
    highScore: join(anchored(data), 'scores', 'high_score.txt'),
    rounds: join(anchored(data), 'rounds.jsonl'),
    daily: join(anchored(data), 'daily.json'),
    settings: join(anchored(config), 'settings.json'),
    puzzles: join(anchored(data), 'puzzles.json'),
  };
}
