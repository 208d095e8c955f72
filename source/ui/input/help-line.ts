import type { Binding } from './keyboard.js';

/** Drops whole items until the line fits: the obvious ones first, then from the end. */
export function helpLine(bindings: readonly Binding[], width: number): string {
  const items = bindings.filter(({ help }) => help);
  const line = items.map(({ help }) => help).join(' · ');
  if (line.length <= width) return line;
  const leastNeeded = items.findLastIndex(({ isObvious }) => isObvious);
  return helpLine(items.toSpliced(leastNeeded, 1), width);
}
