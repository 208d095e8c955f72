import { WaveFile } from 'wavefile';
import { cues, cueVoices, tune } from './music.js';
import { render, sampleRate } from './synth.js';

/** Mono 16-bit PCM, which every audio player takes. */
function wavOf(samples: Float32Array): Buffer {
  const wav = new WaveFile();
  const levels = Int16Array.from(samples, (sample) => Math.round(sample * 0x7fff));
  wav.fromScratch(1, sampleRate, '16', levels);
  return Buffer.from(wav.toBuffer());
}

/** pw-play drops the last 20 to 40 ms of a file, so each cue ends in more silence than that. */
const tail = new Float32Array(Math.round(0.1 * sampleRate));

/** The build runs this, so the game never spends a frame on synthesis. */
export function soundFiles(): [name: string, content: Buffer][] {
  return [
    ['music.wav', wavOf(render(tune))],
    ['silence.wav', wavOf(tail)],
    ...cues.map((cue): [string, Buffer] => [
      `${cue}.wav`,
      wavOf(Float32Array.of(...render(cueVoices(cue)), ...tail)),
    ]),
  ];
}
