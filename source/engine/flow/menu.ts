import { oddsText } from '../coach/coach-text.js';
import { bestOdds } from '../coach/odds.js';
import { levelModes } from '../modes/levels.js';
import { arcade, classic } from '../modes/table.js';
import { openingPosition } from '../round/position.js';
import type { PlayerAction } from './actions.js';
import type { View } from './view.js';

export type Choice = {
  readonly label: string;
  readonly detail: string;
  readonly action: PlayerAction;
};

function dailyDetail({ isPractice, records }: View): string {
  return isPractice ? 'not with --seed' : (records.dailyStatus ?? '');
}

export function menuChoices(view: View): Choice[] {
  const rows: [string, string, PlayerAction][] = [
    ['Play', 'arcade, for points', { type: 'start', mode: arcade }],
    ['Classic', '1-100 in five guesses', { type: 'start', mode: classic }],
    ['Levels', 'very easy to very hard', { type: 'open', place: 'levels' }],
    ['Custom', 'your own rules', { type: 'open', place: 'custom' }],
    ['Daily', dailyDetail(view), { type: 'open', place: 'daily' }],
    ['Reverse', 'the computer guesses', { type: 'start-reverse', range: classic.rules }],
    ['Stats', '', { type: 'open', place: 'stats' }],
    ['How to play', '', { type: 'open', place: 'help' }],
    ['Quit', '', { type: 'quit' }],
  ];
  return rows.map(([label, detail, action]) => ({ label, detail, action }));
}

export const levelsIntro = 'Range, guesses and best chance to win';

export function levelChoices({ hasHints }: View): Choice[] {
  return levelModes(hasHints).map((mode) => {
    const { min, max, guesses } = mode.rules;
    const range = `${min}-${max}`.padEnd(5);
    const chance = oddsText(bestOdds(openingPosition(mode.rules))).padStart(4);
    return {
      label: mode.title,
      detail: `${range} ${guesses} guesses  ${chance}`,
      action: { type: 'start', mode },
    };
  });
}

export function switchText(isOn: boolean): string {
  return isOn ? 'on' : 'off';
}
