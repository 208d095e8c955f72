import type { Cue } from '../engine/flow/effects.js';
import type { Notice } from '../engine/flow/notices.js';
import { isAnyOn, type Sound, silence } from '../engine/flow/state.js';
import { isWindows } from '../system.js';
import { findPlayers, type Playback, startPlayback } from './playback.js';

const recheckMs = 50;

/** A channel plays one sound at a time, and starts each at least `gapMs` after the one before. */
class Channel {
  #playback: Playback | undefined;
  #waiting: { readonly timer: NodeJS.Timeout; readonly begin: () => void } | undefined;
  #startedAt = Number.NEGATIVE_INFINITY;

  get isBusy(): boolean {
    return Boolean(this.#playback ?? this.#waiting);
  }

  queue(start: () => Playback | undefined, gapMs: number): void {
    clearTimeout(this.#waiting?.timer);
    const begin = (): void => {
      this.stop();
      this.#startedAt = performance.now();
      this.#playback = start();
    };
    const waitFor = (delay: number): void => {
      const whenDue = (): void => (this.#playback?.mustFinish() ? waitFor(recheckMs) : begin());
      this.#waiting = { timer: setTimeout(whenDue, delay), begin };
    };
    waitFor(Math.max(0, this.#startedAt + gapMs - performance.now()));
  }

  stop(): void {
    clearTimeout(this.#waiting?.timer);
    this.#playback?.stop();
    this.#waiting = undefined;
    this.#playback = undefined;
  }

  playOut(): void {
    this.#waiting?.begin();
    this.#playback?.release();
  }
}

/** Starting a process takes milliseconds, so sound waits until the frame is on the screen. */
const settleMs = 60;
/** Of cues that come closer together than this, only the latest is played. */
const cueGapMs = 250;
/** A null audio device plays the whole tune at once, and without a gap the loop would spin. */
const loopGapMs = 2000;

/** Music that ends sooner was not heard. This outlasts PowerShell's start, but not the tune. */
const shortestMusicMs = 19_000;

/** Why there is no sound, in words that can stand alone on the smallest page. */
type Cause = 'No audio player found' | 'No audio output' | 'Cannot write sound cache';

function noticeOf(cause: Cause): Notice {
  const line = `No sound: ${cause.toLowerCase()}`;
  return { kind: 'no-sound', texts: [line, cause], line };
}

/** Plays the music and the cues. The system's sound server mixes the two. */
export class Speaker {
  readonly #music = new Channel();
  readonly #cues = new Channel();
  #sound = silence;
  #players: readonly string[] | undefined;
  #settling: NodeJS.Timeout | undefined;
  #onTrouble: (notice: Notice) => void = () => {};

  constructor(private readonly fileOf: (name: string) => string | undefined) {}

  /** Every change of a switch gives failed players another try. */
  set(sound: Sound, onTrouble: (notice: Notice) => void): void {
    this.#sound = sound;
    this.#onTrouble = onTrouble;
    if (!sound.music) this.#music.stop();
    if (!sound.cues) this.#cues.stop();
    this.resume();
  }

  play(cue: Cue): void {
    this.#cues.queue(() => this.#start(cue, (working) => this.#cueEnded(working)), cueGapMs);
  }

  suspend(): void {
    clearTimeout(this.#settling);
    this.#music.stop();
    this.#cues.stop();
  }

  resume(): void {
    clearTimeout(this.#settling);
    if (!isAnyOn(this.#sound)) return;
    this.#settling = setTimeout(() => {
      this.#players = findPlayers();
      if (this.#players.length === 0) this.#giveUp('No audio player found');
      if (this.#sound.music && !this.#music.isBusy) this.#loop(0);
    }, settleMs);
  }

  /** Call this just before the program ends. The last cue plays on, and nothing waits for it. */
  finish(): void {
    this.#music.stop();
    this.#cues.playOut();
  }

  #start(name: string, onEnd: (working: readonly string[]) => void): Playback | undefined {
    this.#players ??= findPlayers();
    if (this.#players.length === 0) return undefined;
    const [sound, quiet] = [this.fileOf(`${name}.wav`), this.fileOf('silence.wav')];
    if (!sound || !quiet) return void this.#giveUp('Cannot write sound cache');
    try {
      return startPlayback({ sound, silence: quiet }, this.#players, onEnd);
    } catch {
      // The system may refuse a new process outright. That costs the sound, not the game.
      this.#giveUp('No audio output');
      return undefined;
    }
  }

  #loop(gapMs: number): void {
    const queuedAt = performance.now();
    const onEnd = (working: readonly string[]): void => {
      // With no audio device, Windows reports success at once.
      const wasUnheard = isWindows() && performance.now() - queuedAt < shortestMusicMs;
      this.#keep(wasUnheard ? [] : working);
      this.#loop(loopGapMs);
    };
    this.#music.queue(() => this.#start('music', onEnd), gapMs);
  }

  #cueEnded(working: readonly string[]): void {
    // A device that cannot mix refuses a cue while the music plays; the music need not stop.
    if (working.length > 0 || !this.#music.isBusy) this.#keep(working);
  }

  #keep(working: readonly string[]): void {
    this.#players = working;
    if (working.length === 0) this.#giveUp('No audio output');
  }

  /** With no players left nothing more is tried, so the trouble is not told at every cue. */
  #giveUp(cause: Cause): void {
    this.#players = [];
    this.#onTrouble(noticeOf(cause));
  }
}
