import { bestOdds, percentText } from '../coach/odds.js';
import { levelRows } from '../modes/levels.js';
import { type ListName, starting } from '../modes/mode.js';
import { type PuzzleSet, puzzleSets, puzzles } from '../modes/puzzle-sets.js';
import {
  anyKindRow,
  numberedRows,
  randomRowOf,
  type Solved,
  solvedNumbers,
} from '../modes/puzzles.js';
import type { Row } from '../modes/rows.js';
import { modesInMenuOrder } from '../modes/table.js';
import { openingPosition } from '../round/board.js';
import { ifRead } from '../round/unread.js';
import type { PlayerAction } from './actions.js';
import type { Sound, State } from './state.js';

// These are the rows of the three lists. A front end lays them out as it likes, and `list-flow.ts`
// reads a line against them.

export type Choice = Row & {
  readonly label: string;
  readonly detail: string;
  readonly action: PlayerAction;
};

/** What the rows depend on, which both the state and the view have. */
export type ListFacts = Omit<State, 'screen' | 'random'>;

function choiceFor(key: string, label: string, action: PlayerAction): Choice {
  return { key, label, detail: '', names: [label.toLowerCase()], action };
}

export function switchText(isOn: boolean): string {
  return isOn ? 'on' : 'off';
}

export function gameChoices({ seed, dailyStatus, solved }: ListFacts): Choice[] {
  const isPractice = seed !== undefined;
  const puzzlesSolved = solved === 'unread' ? solved : solvedNumbers(solved).length;
  const facts = { isPractice, dailyStatus, puzzlesSolved };
  return modesInMenuOrder.map(({ command, menu: { key, label, detail, opening } }) => ({
    key,
    label,
    names: command.names,
    detail: detail(facts),
    action: opening,
  }));
}

export const choicesUnderGames: readonly Choice[] = [
  choiceFor('7', 'Stats', { type: 'open', place: 'stats' }),
  {
    ...choiceFor('8', 'How to play', { type: 'open', place: 'help' }),
    names: ['how to play', 'help'],
  },
  choiceFor('9', 'Quit', { type: 'quit' }),
];

export function soundChoices({ hasSpeaker, sound }: ListFacts): Choice[] {
  const switchFor = (key: string, name: string, only: keyof Sound): Choice => ({
    ...choiceFor(key, name, { type: 'toggle-sound', only }),
    detail: switchText(sound[only]),
  });
  return hasSpeaker ? [switchFor('e', 'Effects', 'cues'), switchFor('m', 'Music', 'music')] : [];
}

const menuChoice = choiceFor('m', 'Menu', { type: 'back' });

const widestOf = (numbers: readonly number[]): number => String(Math.max(...numbers)).length;

export const levelsIntro = 'Range, guesses and best chance to win';

export function levelChoices({ hasHints }: ListFacts): Choice[] {
  const rows = levelRows(hasHints);
  const width = widestOf(rows.map(({ game }) => game.rules.max));
  return rows.map(({ game, ...row }) => {
    const { min, max, guesses } = game.rules;
    const range = `${min}-${String(max).padEnd(width)}`;
    const { worth, numbers } = bestOdds(openingPosition(game.rules));
    const detail = `${range}  ${guesses} guesses  ${percentText(worth, numbers).padStart(4)}`;
    return { ...row, label: game.title, detail, action: starting(game) };
  });
}

function hintsChoice({ hasHints }: ListFacts): Choice {
  return { ...choiceFor('h', 'Hints', { type: 'toggle-hints' }), detail: switchText(hasHints) };
}

export type PuzzleChoice = Choice & {
  /** A sentence that says what the choice opens. */
  readonly about?: string;
  /** The guesses that the puzzle allows. */
  readonly guesses?: number;
  readonly solved?: Solved;
};

export type PuzzleGroup = {
  readonly name: string;
  readonly rule: string;
  readonly progress: string;
  readonly choices: readonly PuzzleChoice[];
  readonly random: PuzzleChoice;
};

const puzzleWidth = widestOf(puzzles.map(({ max }) => max));
const solvedWords: Record<Solved, string> = { alone: 'solved', helped: 'solved with help' };

function numberedChoices(set: PuzzleSet, facts: ListFacts): PuzzleChoice[] {
  return numberedRows(set).map(({ puzzle: { max, guesses }, ...row }) => {
    const size = `1-${String(max).padEnd(puzzleWidth)} ${String(guesses).padStart(2)} guesses`;
    const solved = ifRead(facts.solved)?.[row.key];
    return {
      ...row,
      label: `Up to ${max}`,
      detail: solved ? `${size} ${solvedWords[solved]}` : size,
      about: `Find a number from 1 to ${max} in ${guesses} guesses.`,
      guesses,
      solved,
    };
  });
}

export function puzzleGroups(facts: ListFacts): PuzzleGroup[] {
  return puzzleSets.map((set) => {
    const { name, rule } = set;
    const choices = numberedChoices(set, facts);
    const count = facts.solved === 'unread' ? '?' : choices.filter(({ solved }) => solved).length;
    const progress = `${count} of ${choices.length}`;
    const random = {
      ...randomRowOf(set),
      label: 'Random',
      detail: `a fresh ${name} puzzle`,
      about: `Play a new ${name} puzzle each time.`,
    };
    return { name, rule, progress, choices, random };
  });
}

export function choicesOf({ choices, random }: PuzzleGroup): PuzzleChoice[] {
  return [...choices, random];
}

export const anyKindChoice: PuzzleChoice = {
  ...anyKindRow,
  label: 'Random, any kind',
  detail: 'a fresh one, any kind',
  about: 'Play a new puzzle from any of the three sets.',
};

export const choicesUnderSets: readonly PuzzleChoice[] = [anyKindChoice, menuChoice];

/** When every puzzle is solved, this gives the random choice. */
export function firstUnsolved(facts: ListFacts): Choice {
  const numbered = puzzleGroups(facts).flatMap(({ choices }) => choices);
  return numbered.find(({ solved }) => !solved) ?? anyKindChoice;
}

/** Every choice in a list. Where a typed text fits several, the first of them is selected. */
export function choicesIn(list: ListName, facts: ListFacts): PuzzleChoice[] {
  switch (list) {
    case 'menu':
      return [...gameChoices(facts), ...choicesUnderGames, ...soundChoices(facts)];
    case 'levels':
      return [...levelChoices(facts), hintsChoice(facts), menuChoice];
    case 'puzzles':
      return [...puzzleGroups(facts).flatMap(choicesOf), ...choicesUnderSets];
  }
}

/** The key of the row that a list's marker is on. */
export function markerIn(list: ListName, facts: ListFacts): string {
  return facts.markers[list] ?? (list === 'puzzles' ? firstUnsolved(facts).key : '1');
}
