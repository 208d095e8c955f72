import { parseWholeNumber, wordOf } from '../round/entry.js';
import { type CommandOptions, type Game, type Mode, type Opening, starting } from './mode.js';

const levels = [
  { title: 'Very Easy', max: 5, guesses: 4 },
  { title: 'Easy', max: 10, guesses: 4 },
  { title: 'Middle', max: 15, guesses: 3 },
  { title: 'Hard', max: 30, guesses: 3 },
  { title: 'Very Hard', max: 50, guesses: 2 },
] as const;

export function levelGames(hints: boolean): Game[] {
  return levels.map(({ title, max, guesses }, index) => ({
    title,
    rules: { min: 1, max, guesses, hints },
    secretSource: { kind: 'random' },
    hasCoach: true,
    saves: { kind: 'round', label: { mode: 'level', level: index + 1 } },
    afterRound: { kind: 'ask', question: 'again' },
  }));
}

export function wordForLevel({ title }: { readonly title: string }): string {
  return title.toLowerCase().replace(' ', '-');
}

/** Finds a level by number or by name, as in `5`, `very-hard` or `Very Hard`. */
export function findLevel(text: string, hints: boolean): Game | undefined {
  const name = wordOf(text)?.replaceAll('-', ' ');
  return levelGames(hints).find(
    ({ title }, index) => index + 1 === parseWholeNumber(text) || title.toLowerCase() === name,
  );
}

const openList: Opening = { type: 'open', place: 'levels' };

function openLevel({ word, hints }: CommandOptions): Opening | string {
  if (word === undefined) return openList;
  const game = findLevel(word, hints);
  if (game) return starting(game);
  const names = levels.map(wordForLevel);
  return `unknown level "${word}": use 1 to ${names.length} or ${names.join(', ')}`;
}

export const levelsMode: Mode = {
  command: {
    names: ['levels'],
    alias: 'level',
    word: 'LEVEL',
    flags: ['seed', 'coach', 'hints'],
    summary: 'Five levels, by number or by name',
    open: openLevel,
  },
  menu: { key: '3', label: 'Levels', detail: () => 'very easy to very hard', opening: openList },
  // Custom's section of how-to-play covers the levels too.
  howToPlay: [],
  log: {
    id: 'level',
    title: (level) => (level === null ? 'Level' : (levels[level - 1]?.title ?? `Level ${level}`)),
  },
};
