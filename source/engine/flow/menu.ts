import { bestOdds, percentText } from '../coach/odds.js';
import { levelGames } from '../modes/levels.js';
import { starting } from '../modes/mode.js';
import { solvedNumbers } from '../modes/puzzles.js';
import { modesInMenuOrder } from '../modes/table.js';
import { openingPosition } from '../round/board.js';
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

export const otherChoices: readonly Choice[] = [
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

export function gameChoices({ isPractice, records }: View): Choice[] {
  const { dailyStatus, solved } = records;
  const facts = { isPractice, dailyStatus, puzzlesSolved: solvedNumbers(solved).length };
  return modesInMenuOrder.map(({ command, menu: { key, label, detail, opening } }) => ({
    key,
    label,
    names: command.names,
    detail: detail(facts),
    action: opening,
  }));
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

export function switchText(isOn: boolean): string {
  return isOn ? 'on' : 'off';
}
