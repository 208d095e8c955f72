import measure from 'fast-string-width';
import { remembered } from './remembered.js';

const widths = new Map<string, number>();

/** The bundle's `string-width`. The real one compiles a pattern of every emoji as it loads. */
export default function stringWidth(text: string): number {
  return remembered(widths, text, measure);
}
