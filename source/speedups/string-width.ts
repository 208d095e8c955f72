import measure from 'fast-string-width';
import { memoised } from './memoised.js';

const widths = new Map<string, number>();

/** The bundle's `string-width`. The real one compiles a pattern of every emoji as it loads. */
export default function stringWidth(text: string): number {
  return memoised(widths, text, measure);
}
