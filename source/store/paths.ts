import { join } from 'node:path';
import type { Stats } from '../engine/records/stats.js';
import { type Folders, findFolders } from './folders.js';

export type Paths = Stats['files'];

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
