import { guessesToHalve } from '../rules.js';

// Ulam's game. Only the sizes of a position's three runs matter, so one table of them serves every
// round. It is filled on first use, as far as that round needs.

/** No puzzle with a liar has more. */
const mostNumbers = 100;

const side = mostNumbers + 1;
const table = new Uint8Array(side ** 3);
let filledUpTo = 0;

function cell(below: number, fitting: number, above: number): number {
  return (below * side + fitting) * side + above;
}

function lookUp(below: number, fitting: number, above: number): number {
  return table[cell(below, fitting, above)] ?? 0;
}

/** The guesses needed after "higher" to the possible number at this index. */
function afterHigher(below: number, fitting: number, above: number, index: number): number {
  const beyond = below + fitting + above - 1 - index;
  if (index < below) return lookUp(below - 1 - index, fitting, above);
  if (beyond < above) return guessesToHalve(fitting + beyond);
  return lookUp(index - below, beyond - above, above);
}

/** The higher the guess, the less "higher" leaves and the more "lower" does: best is where they meet. */
function solve(below: number, fitting: number, above: number): number {
  const last = below + fitting + above - 1;
  if (fitting === 0) return guessesToHalve(last + 1);
  let fewest = Number.POSITIVE_INFINITY;
  for (let low = 0, high = last; low <= high; ) {
    const index = (low + high) >> 1;
    const ifHigher = afterHigher(below, fitting, above, index);
    const ifLower = afterHigher(above, fitting, below, last - index);
    fewest = Math.min(fewest, 1 + Math.max(ifHigher, ifLower));
    if (ifHigher === ifLower) break;
    if (ifHigher > ifLower) low = index + 1;
    else high = index - 1;
  }
  return fewest;
}

/** Every guess takes a number out, so a position rests only on those with fewer numbers. */
function fillUpTo(numbers: number): void {
  while (filledUpTo < numbers) {
    const total = ++filledUpTo;
    for (let below = 0; below <= total; below++) {
      for (let above = below; below + above <= total; above++) {
        const fitting = total - below - above;
        const needed = solve(below, fitting, above);
        table[cell(below, fitting, above)] = needed;
        table[cell(above, fitting, below)] = needed;
      }
    }
  }
}

export function guessesToBeatLiar(below: number, fitting: number, above: number): number {
  fillUpTo(below + fitting + above);
  return lookUp(below, fitting, above);
}
