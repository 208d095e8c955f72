import { join } from 'node:path';
import { foldersWith } from '../system/search-path.js';

/** In order of preference. */
function playerNames(platform: NodeJS.Platform): string[] {
  if (platform === 'win32') return ['powershell.exe'];
  return platform === 'darwin' ? ['afplay'] : ['paplay', 'pw-play', 'aplay'];
}

/** The full paths of those that are installed. */
export function findPlayers(): string[] {
  return playerNames(process.platform).flatMap((name) => {
    const [folder] = foldersWith(name);
    return folder ? join(folder, name) : [];
  });
}
