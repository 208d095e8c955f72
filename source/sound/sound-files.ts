import { cues, cueVoices, tune } from './music.js';
import { render, sampleRate } from './synth.js';

const headerBytes = 44;
const bytesPerSample = 2;

/** Mono 16-bit PCM, which every player takes. */
function wavOf(samples: Float32Array): Buffer {
  const dataBytes = samples.length * bytesPerSample;
  const wav = Buffer.alloc(headerBytes + dataBytes);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // the size of the format fields
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(sampleRate, 24);
  wav.writeUInt32LE(sampleRate * bytesPerSample, 28);
  wav.writeUInt16LE(bytesPerSample, 32);
  wav.writeUInt16LE(8 * bytesPerSample, 34);
  wav.write('data', 36);
  wav.writeUInt32LE(dataBytes, 40);
  for (const [index, sample] of samples.entries()) {
    wav.writeInt16LE(Math.round(sample * 0x7fff), headerBytes + index * bytesPerSample);
  }
  return wav;
}

/** pw-play drops the last 20 to 40 ms of a file, so each cue ends in more silence than that. */
const tail = new Float32Array(Math.round(0.1 * sampleRate));

/** Run by the build, so that the game never spends a frame on synthesis. */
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
