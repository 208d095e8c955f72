import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { numbersIn } from '../../source/engine/round/range.js';
import { sampleRate } from '../../source/sound/synth.js';
import { writeData } from '../support/data.js';
import { copyFolder, newFolder } from '../support/folders.js';
import { cli } from '../support/program.js';
import { openGame, openPty } from '../support/pty.js';
import { pipeWire, pulseAudio, samplesOf, startBarePipeWire } from '../support/sound-servers.js';

const soundOf = (name) =>
  samplesOf(readFileSync(join(dirname(cli), 'sounds', `${name}.wav`)).subarray(44));
const isLoud = (sample) => Math.abs(sample) > 20;
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const secondsOf = (samples) =>
  (samples.findLastIndex(isLoud) - samples.findIndex(isLoud)) / sampleRate;
const hasFallenSilent = (samples, seconds) =>
  samples.some(isLoud) && samples.length - samples.findLastIndex(isLoud) > seconds * sampleRate;

/** How strongly one pitch sounds. */
function strengthAt(hertz, samples) {
  const turn = (2 * Math.PI * hertz) / sampleRate;
  const sum = (wave) =>
    samples.reduce((total, sample, index) => total + sample * wave(turn * index), 0);
  return Math.hypot(sum(Math.sin), sum(Math.cos)) / samples.length;
}

/** Whether the pitches all sound together in some twentieth of a second. */
function soundTogether(pitches, samples) {
  const length = Math.round(sampleRate / 20);
  return numbersIn({ min: 0, max: Math.floor(samples.length / length) - 1 })
    .map((index) => samples.slice(index * length, (index + 1) * length))
    .some((window) => pitches.every((hertz) => strengthAt(hertz, window) > 150));
}

const shortTuneSeconds = 2.4;

/** A copy of the game whose tune is only its first bar, so that it soon has to loop. */
function withShortTune() {
  const folder = newFolder();
  copyFolder(dirname(cli), folder);
  const file = join(folder, 'sounds', 'music.wav');
  const wav = readFileSync(file).subarray(0, 44 + 2 * Math.round(shortTuneSeconds * sampleRate));
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(wav.length - 44, 40);
  writeFileSync(file, wav);
  return join(folder, 'cli.js');
}

for (const server of [pulseAudio, pipeWire]) {
  describe(server.name, () => {
    test('the closing cue arrives whole, and fades out with no click', async () => {
      const { env, heard } = await server.start();
      writeData('settings.json', '{"effects":true}');
      const game = openGame(['--seed', 'a'], { env });
      await game.sees('Pick a number');
      game.type('84\r');
      await expect.poll(heard).toSatisfy((samples) => hasFallenSilent(samples, 0.5));

      const end = heard().findLastIndex(isLoud);
      expect(peakOf(heard().slice(end - 20, end))).toBeLessThan(200);
      // PulseAudio's recording misses the first 15 ms or so.
      expect(secondsOf(heard())).toBeGreaterThan(secondsOf(soundOf('correct')) - 0.06);
    });

    test('a cue mixes with the music, which loops, and stops when told', async () => {
      const { env, heard } = await server.start();
      const game = openPty(process.execPath, [withShortTune(), '--seed', 'a', '--sound'], { env });
      await expect.poll(heard).toSatisfy((samples) => samples.some(isLoud));
      game.type('50\r');
      // The cue's A5 is above the tune's range, and the tune's bass below the cue's.
      const [highA, bassNotes] = [880, [146.8, 220, 196, 246.9]];
      await expect
        .poll(heard, { interval: 200 })
        .toSatisfy((samples) => bassNotes.some((bass) => soundTogether([highA, bass], samples)));

      await expect
        .poll(() => secondsOf(heard()), { interval: 200 })
        .toBeGreaterThan(shortTuneSeconds + 1);
      game.type('\x14');
      await expect
        .poll(heard, { interval: 200 })
        .toSatisfy((samples) => hasFallenSilent(samples, 1));
    });
  });
}

test('PipeWire with no session manager is reported, not waited on', async () => {
  const session = await startBarePipeWire();
  const game = openGame(['--sound'], { env: session.envWith('pw-play') });
  await game.sees('sound: no audio output');
});
