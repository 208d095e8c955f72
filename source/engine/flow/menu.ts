import { bestOdds, percentText } from '../coach/odds.js';
import { levelGames } from '../modes/levels.js';
import { starting } from '../modes/mode.js';
import { puzzles } from '../modes/puzzle-sets.js';
import { openPuzzle, openRandomPuzzle } from '../modes/puzzles.js';
import { type Solved, solvedNumbers } from '../modes/solved-puzzles.js';
import { modesInMenuOrder } from '../modes/table.js';
import { openingPosition } from '../round/position.js';
import type { PlayerAction } from './actions.js';
import type { View } from './view.js';

export type Choice = {
  readonly key: string;
  readonly label: string;
  readonly detail: string;
  /** Other words that choose it in plain mode. */
  readonly names?: readonly string[];
  readonly action: PlayerAction;
};

const otherChoices: readonly Choice[] = [
  { key: '7', label: 'Stats', detail: '', action: { type: 'open', place: 'stats' } },
  {
    key: '8',
    label: 'How to play',
    names: ['help'],
    detail: '',
    action: { type: 'open', place: 'help' },
  },
  { key: '9', label: 'Quit', detail: '', action: { type: 'quit' } },
];

export function menuChoices({ isPractice, records }: View): Choice[] {
  const { dailyStatus, solved } = records;
  const facts = { isPractice, dailyStatus, puzzlesSolved: solvedNumbers(solved).length };
  const games = modesInMenuOrder.map(({ command, menu: { key, label, detail, opening } }) => ({
    key,
    label,
    names: command.names,
    detail: detail(facts),
    action: opening,
  }));
  return [...games, ...otherChoices];
}

export const levelsIntro = 'Range, guesses and best chance to win';

export function levelChoices({ hasHints }: View): Choice[] {
  return levelGames(hasHints).map((game, index) => {
    const { min, max, guesses } = game.rules;
    const range = `${min}-${max}`.padEnd(5);
    const { worth, numbers } = bestOdds(openingPosition(game.rules));
    return {
      key: String(index + 1),
      label: game.title,
      detail: `${range} ${guesses} guesses  ${percentText(worth, numbers).padStart(4)}`,
      action: starting(game),
    };
  });
}

export const solvedWords: Record<Solved, string> = { alone: 'solved', helped: 'solved with help' };

export function puzzleChoices({ records }: View, marks: Record<Solved, string>): Choice[] {
  const numbered = puzzles.map(({ kind, max, guesses }, index) => {
    const solved = records.solved[index + 1];
    const size = `${`1-${max}`.padEnd(6)} ${String(guesses).padStart(2)} guesses`;
    return {
      key: String(index + 1),
      label: kind.name,
      detail: solved ? `${size} ${marks[solved]}` : size,
      action: openPuzzle(index + 1),
    };
  });
  const random = {
    key: 'r',
    label: 'Random',
    detail: 'a fresh one, any kind',
    action: openRandomPuzzle,
  };
  return [...numbered, random];
}

/** Its place among the choices. With every puzzle solved, that is the random one's. */
export function firstUnsolved({ records }: View): number {
  const index = puzzles.findIndex((_, each) => !records.solved[each + 1]);
  return index < 0 ? puzzles.length : index;
}

export function switchText(isOn: boolean): string {
  return isOn ? 'on' : 'off';
}
