import { numbersIn } from '../round/range.js';
import { puzzles } from './puzzle-sets.js';

export type Solved = 'alone' | 'helped';

/** By the puzzle's number. */
export type SolvedPuzzles = Readonly<Record<string, Solved>>;

/** Once solved alone, a puzzle stays so. */
export function mergeSolved(known: SolvedPuzzles, fresh: SolvedPuzzles): SolvedPuzzles {
  const alone = Object.entries(known).filter(([, how]) => how === 'alone');
  return { ...known, ...fresh, ...Object.fromEntries(alone) };
}

export function solvedNumbers(solved: SolvedPuzzles): number[] {
  return numbersIn({ min: 1, max: puzzles.length }).filter((number) => solved[number]);
}

export function solvedAlone(solved: SolvedPuzzles): number[] {
  return solvedNumbers(solved).filter((number) => solved[number] === 'alone');
}

export function solvedText(count: number): string {
  return `${count} of ${puzzles.length} puzzles solved`;
}
