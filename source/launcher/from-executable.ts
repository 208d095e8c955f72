import { join } from 'node:path';
import { getAsset } from 'node:sea';
import { findFolders } from '../store/folders.js';
import { readCacheFile, writeCacheFile } from './cache.js';
import { launch } from './launch.js';

/** Audio players need a file path. Other versions may share the cache, so the file is checked. */
function soundFile(name: string): string | undefined {
  const folder = findFolders()?.cache;
  if (!folder) return undefined;
  const [path, sound] = [join(folder, 'sounds', name), Buffer.from(getAsset(name))];
  const isUnpacked = (): boolean => readCacheFile(path)?.equals(sound) ?? false;
  if (isUnpacked()) return path;
  writeCacheFile(path, () => sound);
  return isUnpacked() ? path : undefined;
}

launch(getAsset('game.js', 'utf8'), { soundFile, isExecutable: true });
