import { guessesToHalve } from '../rules.js';

// This solves Ulam's game. The guesses needed depend only on the sizes of three ranges: the numbers
// that fit every hint, and those below and above them that need a lie. So one table serves every
// round. It is filled on first use, as far as that round needs.

/** No Liar puzzle has more numbers than this. */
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

/** The guesses needed after the possible number at `index` is guessed, and the hint is "higher". */
function afterHigher(below: number, fitting: number, above: number, index: number): number {
  const beyond = below + fitting + above - 1 - index;
  if (index < below) return lookUp(below - 1 - index, fitting, above);
  if (beyond < above) return guessesToHalve(fitting + beyond);
  return lookUp(index - below, beyond - above, above);
}

/** A higher guess makes "higher" easier and "lower" harder, so binary search finds the best. */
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

/** Every guess takes a number out, so each position depends only on those with fewer numbers. */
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
