import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** In order of preference. */
function playerNames(platform: NodeJS.Platform): string[] {
  if (platform === 'win32') return ['powershell.exe'];
  return platform === 'darwin' ? ['afplay'] : ['paplay', 'pw-play', 'aplay'];
}

/** The full paths of those that are installed. The working directory is never searched. */
export function findPlayers(): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return playerNames(process.platform).flatMap(
    (name) => folders.map((folder) => join(folder, name)).find(existsSync) ?? [],
  );
}
