import { type ChildProcess, spawn } from 'node:child_process';

export type Playback = {
  readonly stop: () => void;
  /** Lets it play to its end, even after the game has gone. */
  readonly release: () => void;
};

/**
 * Tries each player on the file, and exits with the number that failed. When the pipe from the
 * game closes, as it does even on SIGKILL, the group is ended, unless a line released it first.
 */
const supervisor = `
exec 3<&0
{ read -r _ <&3 || kill -s KILL 0; } &
file=$1 failed=0
shift
for player do
  "$player" "$file" </dev/null && break
  failed=$((failed + 1))
done
exit $failed`;

function spawnSupervised(file: string, players: readonly string[]): ChildProcess {
  const args = ['-c', supervisor, 'guess-sound', file, ...players];
  return spawn('/bin/sh', args, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
}

/** Not detached, or it would open a window. The path goes by variable, never into the command. */
function spawnPowerShell(file: string, [powerShell = '']: readonly string[]): ChildProcess {
  const command = '(New-Object System.Media.SoundPlayer $env:GUESS_SOUND_FILE).PlaySync()';
  return spawn(powerShell, ['-NoProfile', '-NonInteractive', '-Command', command], {
    env: { ...process.env, GUESS_SOUND_FILE: file },
    stdio: 'ignore',
    windowsHide: true,
  });
}

/** `onEnd` gets the players left after those that failed. It is not called after `stop`. */
export function startPlayback(
  file: string,
  players: readonly string[],
  onEnd: (working: readonly string[]) => void,
): Playback {
  const child = (process.platform === 'win32' ? spawnPowerShell : spawnSupervised)(file, players);
  let hasEnded = false;
  const end = (failed: number | null): void => {
    if (!hasEnded) onEnd(players.slice(failed ?? players.length));
    hasEnded = true;
  };
  child.on('exit', end).on('error', () => end(null));
  // The supervisor may be gone before it is released.
  child.stdin?.on('error', () => {});

  return {
    stop() {
      hasEnded = true;
      if (child.stdin) child.stdin.destroy();
      else child.kill();
    },
    release: () => void child.stdin?.write('\n'),
  };
}
