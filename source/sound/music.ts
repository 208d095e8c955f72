import type { Cue } from '../engine/flow/effects.js';
import { bleep, flute, type Voice } from './synth.js';

// These are the notes of the tune and the cues, all in D major. The tune is "Halfway There": each
// phrase leaps wide, then closes in on one note. It ends on a rest, which hides the moment that an
// audio player needs to start it again.

const melody = `
  D5 D4 A4 F#4     | G4:3 -         | B4 E4 A4 F#4     | E4:3 -
  D5 D4 B4 E4      | A4 F#4 G4:2    | F#4:1.5 G4:0.5 A4 C#5 | B4:3 -
  E5 G4 D5 A4      | C#5 A4 B4:2    | F#5 F#4 D5 A4    | B4:2 A4 -
  G4 D5 A4 B4      | A4:1.5 E4:0.5 G4 F#4 | E4 G4 C#4 E4 | D4:3 -
`;

const bass = `
  D3:2 A3:2 | G3:2 B3:2 | E3:2 B3:2 | A2:2 E3:2
  B2:2 G3:2 | D3:2 E3:2 | D3:2 F#3:2 | G3:2 D3:2
  E3:2 B3:2 | A3:2 G3:2 | D3:2 F#3:2 | G3:2 A3:2
  G3:2 D3:2 | A2:2 D3:2 | G3:2 A2:2 | D3:3 -
`;

const secondsPerBeat = 0.6;

export const tune: readonly Voice[] = [
  { notes: melody, secondsPerBeat, volume: 0.09, harmonics: flute },
  { notes: bass, secondsPerBeat, volume: 0.06, harmonics: flute },
];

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
