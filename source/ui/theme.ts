import type { Answer } from '../engine/round/board.js';

/** Mid-tones of the fixed 256-colour palette, which keep their contrast on black and on white. */
export const colors = {
  accent: 'ansi256(99)',
  muted: 'ansi256(244)',
  higher: 'ansi256(166)',
  lower: 'ansi256(32)',
  good: 'ansi256(29)',
  bad: 'ansi256(161)',
  warning: 'ansi256(130)',
} as const;

export type Look = { readonly glyph: string; readonly color: string };

/** Each answer has a glyph and words as well as a colour, so colour never speaks alone. */
export const answerLooks: Record<Answer, Look & { readonly label: string }> = {
  higher: { glyph: '▲', label: 'go higher', color: colors.higher },
  lower: { glyph: '▼', label: 'go lower', color: colors.lower },
  miss: { glyph: '×', label: 'not it', color: colors.warning },
  correct: { glyph: '★', label: 'correct', color: colors.good },
};

export const refusalLook: Look = { glyph: '!', color: colors.warning };
export const lossLook: Look = { glyph: '×', color: colors.bad };
