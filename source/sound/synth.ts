export const sampleRate = 22_050;

/** One line of music. */
export type Voice = {
  /** Notes such as `C5`, `F#4:2` (two beats) or the rest `-`. Bar lines are for the reader. */
  readonly notes: string;
  readonly secondsPerBeat: number;
  /** The peak level, where 1 is full scale. */
  readonly volume: number;
  /** The strength of each harmonic, from the fundamental up. */
  readonly harmonics: readonly number[];
};

/** The first odd harmonics of a square wave: an arcade's bleep without its buzz. */
export const bleep = [1, 0, 0.3, 0, 0.12];
export const flute = [1, 0.15, 0.08];

const attackSeconds = 0.006;
const releaseSeconds = 0.03;

type Note = { readonly hertz: number; readonly beats: number };

function parseNote(word: string): Note {
  const [, letter, sharp, octave, beats = 1] =
    /^(?:([A-G])(#?)(\d)|-)(?::([\d.]+))?$/.exec(word) ?? [];
  if (!letter && !word.startsWith('-')) throw new Error(`"${word}" is no note`);
  if (!letter) return { hertz: 0, beats: Number(beats) };
  const fromA4 = 'C D EF G A B'.indexOf(letter) + (sharp ? 1 : 0) - 9 + 12 * (Number(octave) - 4);
  return { hertz: 440 * 2 ** (fromA4 / 12), beats: Number(beats) };
}

/** Every note swells from zero and fades to zero, so none can click. */
function loudnessAt(time: number, seconds: number): number {
  const edges = Math.min(1, time / attackSeconds, (seconds - time) / releaseSeconds);
  return edges * Math.exp((-1.5 * time) / seconds);
}

function renderNote({ hertz, beats }: Note, voice: Voice): number[] {
  const seconds = beats * voice.secondsPerBeat;
  const gain = voice.volume / voice.harmonics.reduce((sum, strength) => sum + strength);
  return Array.from({ length: Math.round(seconds * sampleRate) }, (_, index) => {
    const time = index / sampleRate;
    const phase = 2 * Math.PI * hertz * time;
    const wave = voice.harmonics.reduce(
      (sum, each, n) => sum + each * Math.sin((n + 1) * phase),
      0,
    );
    return gain * loudnessAt(time, seconds) * wave;
  });
}

function renderVoice(voice: Voice): number[] {
  const words = voice.notes.match(/[^\s|]+/g) ?? [];
  return words.flatMap((word) => renderNote(parseNote(word), voice));
}

/** Mixes the voices into samples from −1 to 1. */
export function render(voices: readonly Voice[]): Float32Array {
  const tracks = voices.map(renderVoice);
  const length = Math.max(...tracks.map((track) => track.length));
  return Float32Array.from({ length }, (_, index) =>
    tracks.reduce((sum, track) => sum + (track[index] ?? 0), 0),
  );
}
