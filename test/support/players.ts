import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { newFolder } from './folders.js';
import { needsLinux } from './needs.js';

export const behaviours = {
  plays: 'exec /bin/sleep 60',
  playsUntilTold: 'until [ -e "$0.end" ]; do /bin/sleep 0.02; done',
  finishes: 'exit 0',
  fails: 'echo "no sound server" >&2; exit 1',
};

/** A folder for the PATH with silent stand-ins for the system's players, which log each call. */
export function fakePlayers(players) {
  needsLinux('/proc and its sound players');
  const folder = newFolder();
  const log = join(folder, 'calls');
  for (const [name, behaviour] of Object.entries(players)) {
    const script = `#!/bin/sh\necho "${name} $$ \${GUESS_SOUND_FILE:-$1}" >> '${log}'\n${behaviours[behaviour]}\n`;
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  }
  const calls = () =>
    (existsSync(log) ? readFileSync(log, 'utf8') : '')
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split(' '))
      .map(([player, pid, ...file]) => ({ player, pid, sound: basename(file.join(' '), '.wav') }));

  return {
    folder,
    started: () =>
      calls()
        .filter(({ sound }) => sound !== 'silence')
        .map(({ player, sound }) => `${player} ${sound}`),
    playing: () =>
      calls()
        .filter(isRunning)
        .map(({ sound }) => sound),
    finishAll() {
      for (const name of Object.keys(players)) writeFileSync(join(folder, `${name}.end`), '');
    },
    stopAll() {
      for (const { pid } of calls().filter(isRunning)) process.kill(Number(pid));
    },
  };
}

/** A zombie has stopped playing, though a container may never reap it. */
function isRunning({ pid }) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
