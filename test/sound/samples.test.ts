import { describe, expect, test } from 'vitest';
import { soundFiles } from '../../source/sound/sound-files.js';

const { silence: _silence, ...sounds } = Object.fromEntries(
  soundFiles().map(([name, wav]) => {
    const length = wav.readUInt32LE(40) / 2;
    const samples = Float32Array.from({ length }, (_, i) => wav.readInt16LE(44 + 2 * i) / 0x8000);
    return [name.replace('.wav', ''), { samples, seconds: length / wav.readUInt32LE(24) }];
  }),
);
const { music, ...cues } = sounds;

const peakOf = (samples) => samples.reduce((peak, each) => Math.max(peak, Math.abs(each)), 0);

/** Rises through zero in equally long stretches at the start and the end: a measure of pitch. */
function pitchChange({ samples }) {
  const rises = (part) => part.filter((each, i) => each > 0 && part[i - 1] <= 0).length;
  const end = samples.findLastIndex((each) => each !== 0);
  return rises(samples.slice(end - 1400, end)) / rises(samples.slice(0, 1400));
}

describe.each(Object.entries(sounds))('%s', (_, { samples }) => {
  test('is audible, at a modest volume', () => {
    expect(peakOf(samples)).toBeGreaterThan(0.05);
    expect(peakOf(samples)).toBeLessThan(0.3);
  });

  test('has no click at either end', () => {
    expect(peakOf([...samples.slice(0, 3), ...samples.slice(-3)])).toBeLessThan(0.005);
  });
});

test.each(Object.entries(cues))(
  '%s is short, and ends in silence that a player may drop',
  (_, cue) => {
    expect(cue.seconds).toBeLessThan(1.1);
    expect(peakOf(cue.samples.slice(-2000))).toBe(0);
  },
);

test('the pitch follows the hint, and stays level without one', () => {
  expect(pitchChange(cues.higher)).toBeGreaterThan(1.3);
  expect(pitchChange(cues.lower)).toBeLessThan(0.75);
  expect(pitchChange(cues.miss)).toBeCloseTo(1, 0.8);
});

test('the tune lasts over 30 seconds and ends on a rest', () => {
  expect(music.seconds).toBeGreaterThan(30);
  expect(peakOf(music.samples.slice(-10_000))).toBe(0);
});
