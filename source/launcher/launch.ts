import { Script } from 'node:vm';
import { findFolders } from '../store/folders.js';
import { readCodeCache, writeCodeCache } from './cache.js';

/** What the launcher tells the game about the way that it was started. */
export type Install = {
  /** Gives the path of a sound such as `music.wav`, or undefined if it cannot be unpacked. */
  readonly soundFile: (name: string) => string | undefined;
  readonly isExecutable: boolean;
  /** Saves the code compiled so far, unless the cache already serves this kind of start. */
  readonly saveCode: (start: string) => void;
};

/** A hash of the game's bundle, filled in by the build. */
declare const BUILD_ID: string;

/** The build wraps the whole game in a function of this type. */
type Bundle = (install: Install, require: NodeJS.Require) => Promise<void>;

/** Libraries ask for the working directory, and that throws if it has been deleted. */
function leaveDeletedFolder(): void {
  try {
    process.cwd();
  } catch {
    process.chdir('/');
  }
}

/** Runs the game's bundle, with the code that V8 compiled for it last time. */
export function launch(source: string, place: Omit<Install, 'saveCode'>): void {
  leaveDeletedFolder();
  const folder = findFolders()?.cache;
  const key = [BUILD_ID, process.version, process.versions.v8, process.platform, process.arch].join(
    ' ',
  );
  const cache = folder ? readCodeCache(folder, key) : undefined;
  const script = new Script(source, { filename: 'game.js', cachedData: cache?.data });
  const starts = cache && !script.cachedDataRejected ? cache.starts : [];

  function saveCode(start: string): void {
    if (!folder || starts.includes(start)) return;
    writeCodeCache(folder, () => ({
      key,
      starts: [...starts, start],
      data: script.createCachedData(),
    }));
  }

  const run: Bundle = script.runInThisContext();
  void run({ ...place, saveCode }, require);
}
