import { type Puzzle, puzzleSets, puzzles } from '../modes/puzzle-sets.js';
import {
  openPuzzle,
  openRandomPuzzle,
  type Solved,
  type SolvedPuzzles,
  wordFor,
} from '../modes/puzzles.js';
import type { Choice } from './menu.js';

export type PuzzleChoice = Choice & {
  /** The detail as a phrase, where that is set out in columns. */
  readonly about?: string;
  readonly solved?: Solved;
};

export type PuzzleGroup = {
  readonly name: string;
  readonly rule: string;
  readonly progress: string;
  readonly choices: readonly PuzzleChoice[];
  readonly random: Choice;
};

const solvedWords: Record<Solved, string> = { alone: 'solved', helped: 'solved with help' };

function numberedChoice({ max, guesses }: Puzzle, number: number, solved?: Solved): PuzzleChoice {
  const size = `${`1-${max}`.padEnd(6)} ${String(guesses).padStart(2)} guesses`;
  const sentence = `1-${max} in ${guesses} guesses`;
  return {
    key: String(number),
    label: `up to ${max}`,
    detail: solved ? `${size} ${solvedWords[solved]}` : size,
    about: solved ? `${sentence}, ${solvedWords[solved]}` : sentence,
    solved,
    action: openPuzzle(number),
  };
}

export function puzzleGroups(solved: SolvedPuzzles): PuzzleGroup[] {
  return puzzleSets.map((set) => {
    const { name, rule, kinds } = set;
    const choices = puzzles.flatMap((puzzle, index) =>
      kinds.includes(puzzle.kind) ? numberedChoice(puzzle, index + 1, solved[index + 1]) : [],
    );
    const progress = `${choices.filter((choice) => choice.solved).length} of ${choices.length}`;
    const random = {
      key: wordFor(set).charAt(0),
      label: 'random',
      detail: `a fresh ${name} puzzle`,
      action: openRandomPuzzle([set]),
    };
    return { name, rule, progress, choices, random };
  });
}

export const randomChoice: Choice = {
  key: 'r',
  label: 'Random',
  detail: 'a fresh one, any kind',
  action: openRandomPuzzle(),
};

/** With every puzzle solved, that is a random one. */
export function firstUnsolved(groups: readonly PuzzleGroup[]): Choice {
  return groups.flatMap(({ choices }) => choices).find(({ solved }) => !solved) ?? randomChoice;
}
