import chalk from 'chalk';
import { paletteIndexOf } from '../theme.js';

/** Colours part of a picture. One styled string draws much faster than a Text for each part. */
export function paint(text: string, color: string): string {
  return chalk.ansi256(paletteIndexOf(color))(text);
}
