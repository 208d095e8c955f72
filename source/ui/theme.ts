import chalk from 'chalk';
import type { Tone } from '../engine/coach/review.js';
import type { Answer } from '../engine/round/board.js';
import type { ColorCount } from '../terminal/environment.js';

/** Mid-tones of the fixed 256-colour palette, which keep their contrast on dark and light themes. */
export const colors = {
  accent: 'ansi256(99)',
  muted: 'ansi256(244)',
  higher: 'ansi256(166)',
  lower: 'ansi256(32)',
  good: 'ansi256(29)',
  bad: 'ansi256(197)',
  warning: 'ansi256(136)',
} as const;

function paletteIndexOf(color: string): number {
  return Number(color.slice('ansi256('.length, -1));
}

/**
 * The nearest of the basic colours, as escape codes number them. Muted text gets the default colour,
 * because bright black is the background in Solarized Dark.
 */
const basicCodes: Readonly<Record<string, number>> = {
  [colors.accent]: 35,
  [colors.higher]: 33,
  [colors.lower]: 36,
  [colors.good]: 32,
  [colors.bad]: 31,
  [colors.warning]: 33,
};

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours are escape codes
const colorCode = /\x1b\[(?:38;5;(\d+)|39)m/g;

/** Reduces a frame to the colours that the terminal has. Bold stays, even with no colours. */
export function inColors(frame: string, count: ColorCount): string {
  if (count === 256) return frame;
  return frame.replace(colorCode, (_, index) =>
    count === 0 ? '' : `\x1b[${basicCodes[`ansi256(${index})`] ?? 39}m`,
  );
}

export type Look = { readonly glyph: string; readonly color: string };

/** Each answer has a glyph as well as a colour, so that it can be read without colour. */
export const answerLooks: Record<Answer, Look> = {
  higher: { glyph: '▲', color: colors.higher },
  lower: { glyph: '▼', color: colors.lower },
  miss: { glyph: '×', color: colors.warning },
  correct: { glyph: '★', color: colors.good },
};

export const refusalLook: Look = { glyph: '!', color: colors.warning };
export const takenBackLook: Look = { glyph: '←', color: colors.accent };
export const lossLook: Look = { glyph: '×', color: colors.bad };

export const toneColors: Record<Tone, string | undefined> = {
  good: colors.good,
  neutral: undefined,
  doubtful: colors.warning,
  bad: colors.bad,
};

/** Colours part of a picture. One styled string draws much faster than a Text for each part. */
export function paint(text: string, color: string | undefined): string {
  return color === undefined ? text : chalk.ansi256(paletteIndexOf(color))(text);
}
