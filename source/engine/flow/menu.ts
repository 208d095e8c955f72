import { bestOdds, percentText } from '../coach/odds.js';
import { levelGames, wordForLevel } from '../modes/levels.js';
import { starting } from '../modes/mode.js';
import { type Puzzle, puzzleSets, puzzles } from '../modes/puzzle-sets.js';
import {
  openPuzzle,
  openRandomPuzzle,
  type Solved,
  type SolvedPuzzles,
  solvedNumbers,
  wordFor,
} from '../modes/puzzles.js';
import { modesInMenuOrder } from '../modes/table.js';
import { openingPosition } from '../round/board.js';
import { parseWholeNumber, wordOf } from '../round/entry.js';
import type { PlayerAction } from './actions.js';
import type { View } from './view.js';

export type Choice = {
  readonly key: string;
  readonly label: string;
  readonly detail: string;
  /** The words that pick this choice besides its key, in lower case. */
  readonly names: readonly string[];
  readonly action: PlayerAction;
};

/** The choice whose key or whole name was typed. Over pipes nothing less will do. */
export function choiceNamed<Row extends Choice>(
  rows: readonly Row[],
  text: string,
): Row | undefined {
  const word = String(parseWholeNumber(text) ?? wordOf(text));
  return rows.find(({ key, names }) => key === word || names.includes(word));
}

/** The full screen shows which row is selected, so there the start of a name is enough. */
export function choiceBegun<Row extends Choice>(
  rows: readonly Row[],
  text: string,
): Row | undefined {
  const start = wordOf(text);
  const isBegun = ({ names }: Row): boolean =>
    names.some((name) => start && name.startsWith(start));
  return choiceNamed(rows, text) ?? rows.find(isBegun);
}

export function rowFor(
  key: string,
  label: string,
  action: PlayerAction,
  ...names: string[]
): Choice {
  return { key, label, detail: '', names: [label.toLowerCase(), ...names], action };
}

export const otherChoices: readonly Choice[] = [
  rowFor('7', 'Stats', { type: 'open', place: 'stats' }),
  rowFor('8', 'How to play', { type: 'open', place: 'help' }, 'help'),
  rowFor('9', 'Quit', { type: 'quit' }),
];

export function gameChoices({ seed, dailyStatus, solved }: View): Choice[] {
  const isPractice = seed !== undefined;
  const facts = { isPractice, dailyStatus, puzzlesSolved: solvedNumbers(solved).length };
  return modesInMenuOrder.map(({ command, menu: { key, label, detail, opening } }) => ({
    key,
    label,
    names: command.names,
    detail: detail(facts),
    action: opening,
  }));
}

const widestOf = (numbers: readonly number[]): number => String(Math.max(...numbers)).length;

export const levelsIntro = 'Range, guesses and best chance to win';

export function levelChoices({ hasHints }: View): Choice[] {
  const games = levelGames(hasHints);
  const width = widestOf(games.map(({ rules }) => rules.max));
  return games.map((game, index) => {
    const { min, max, guesses } = game.rules;
    const range = `${min}-${String(max).padEnd(width)}`;
    const { worth, numbers } = bestOdds(openingPosition(game.rules));
    return {
      ...rowFor(String(index + 1), game.title, starting(game), wordForLevel(game)),
      detail: `${range}  ${guesses} guesses  ${percentText(worth, numbers).padStart(4)}`,
    };
  });
}

export function switchText(isOn: boolean): string {
  return isOn ? 'on' : 'off';
}

export function hintsChoice({ hasHints }: View): Choice {
  return { ...rowFor('h', 'Hints', { type: 'toggle-hints' }), detail: switchText(hasHints) };
}

export type PuzzleChoice = Choice & {
  /** The size that `detail` gives, as a phrase without its column padding. */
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

const puzzleWidth = widestOf(puzzles.map(({ max }) => max));
const solvedWords: Record<Solved, string> = { alone: 'solved', helped: 'solved with help' };

function numberedChoice({ max, guesses }: Puzzle, number: number, solved?: Solved): PuzzleChoice {
  const size = `1-${String(max).padEnd(puzzleWidth)} ${String(guesses).padStart(2)} guesses`;
  return {
    key: String(number),
    label: `(${max} numbers)`,
    detail: solved ? `${size} ${solvedWords[solved]}` : size,
    about: `1-${max} in ${guesses} guesses`,
    solved,
    names: [],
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
      names: [wordFor(set)],
      action: openRandomPuzzle([set]),
    };
    return { name, rule, progress, choices, random };
  });
}

export const randomChoice: Choice = {
  ...rowFor('r', 'Random', openRandomPuzzle()),
  detail: 'a fresh one, any kind',
};

/** When every puzzle is solved, this gives the random choice. */
export function firstUnsolved(groups: readonly PuzzleGroup[]): Choice {
  return groups.flatMap(({ choices }) => choices).find(({ solved }) => !solved) ?? randomChoice;
}
