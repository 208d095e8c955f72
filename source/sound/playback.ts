import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { foldersWith, isWindows } from '../system.js';

export type Playback = {
  readonly stop: () => void;
  /** PowerShell is so slow to start that a sound cut short would never have been heard at all. */
  readonly mustFinish: () => boolean;
  /** Lets the sound play to its end, even after the game has gone. */
  readonly release: () => void;
};

/** The audio players to try, in order of preference. */
function playerNames(platform: NodeJS.Platform): string[] {
  if (platform === 'win32') return ['powershell.exe'];
  return platform === 'darwin' ? ['afplay'] : ['paplay', 'pw-play', 'aplay'];
}

/** The full paths of the audio players that are installed. */
export function findPlayers(): string[] {
  return playerNames(process.platform).flatMap((name) => {
    const [folder] = foldersWith(name);
    return folder ? join(folder, name) : [];
  });
}

/**
 * This script tries each player on the file, and exits with the number of players that failed. When
 * the pipe from the game closes, as it does even on SIGKILL, the script kills its process group,
 * unless the game first released it by sending a line. With no session manager, pw-play waits for
 * ever. So a short silence plays beside the file, and if that has not ended in two seconds, both
 * are killed.
 */
const supervisor = `
exec 3<&0 </dev/null
{ read -r _ <&3 || kill -s KILL 0; } &
file=$1 silence=$2 failed=0
shift 2
play_watched() {
  "$1" "$file" & sound=$!
  "$1" "$silence" & probe=$!
  { command -p sleep 2; kill -s KILL $sound $probe; } & timer=$!
  wait $probe
  kill $timer
  wait $sound
}
for player do
  case $player in
    */pw-play) play_watched "$player" ;;
    *) "$player" "$file" ;;
  esac && break
  failed=$((failed + 1))
done
exit $failed`;

type Files = { readonly sound: string; readonly silence: string };

function spawnSupervised({ sound, silence }: Files, players: readonly string[]): ChildProcess {
  const args = ['-c', supervisor, 'guess-sound', sound, silence, ...players];
  return spawn('/bin/sh', args, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
}

/** A detached PowerShell would open a window. The path goes in a variable, so it stays text. */
function spawnPowerShell({ sound }: Files, [powerShell = '']: readonly string[]): ChildProcess {
  const command = '(New-Object System.Media.SoundPlayer $env:GUESS_SOUND_FILE).PlaySync()';
  return spawn(powerShell, ['-NoProfile', '-NonInteractive', '-Command', command], {
    env: { ...process.env, GUESS_SOUND_FILE: sound },
    stdio: 'ignore',
    windowsHide: true,
  });
}

/** `onEnd` gets the players left after those that failed. It is not called after `stop`. */
export function startPlayback(
  files: Files,
  players: readonly string[],
  onEnd: (working: readonly string[]) => void,
): Playback {
  const child = (isWindows() ? spawnPowerShell : spawnSupervised)(files, players);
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
    mustFinish: () => isWindows() && !hasEnded,
    release: () => void child.stdin?.write('\n'),
  };
}
