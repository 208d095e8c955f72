import type { Cue } from '../engine/flow/effects.js';
import { bleep, type Voice } from './synth.js';

const melodies: Record<Cue, string> = {
  higher: 'D5 A5:2',
  lower: 'A4 D4:2',
  miss: 'F#4 F#4:2',
  refused: 'B2:1.5',
  correct: 'D5 A5 F#5 D6:4',
  lost: 'B4:2 G4:2 E4:2 B3:4',
  record: 'A4 D5 F#5 A5:2 G5 B5 A5 D6:5',
};

export function cueVoices(cue: Cue): Voice[] {
  return [{ notes: melodies[cue], secondsPerBeat: 0.07, volume: 0.25, harmonics: bleep }];
}

export const cues = Object.keys(melodies) as Cue[];
