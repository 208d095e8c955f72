import { type CommandOptions, type Game, type Mode, type Opening, starting } from './mode.js';
import { type Row, rowForWord } from './rows.js';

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
    row: { list: 'levels', key: String(index + 1) },
    rules: { min: 1, max, guesses, hints },
    secretSource: { kind: 'random' },
    hasCoach: true,
    saves: { kind: 'round', label: { mode: 'level', level: index + 1 } },
    afterRound: { kind: 'ask', question: 'again' },
  }));
}

export function levelRows(hints: boolean): (Row & { readonly game: Game })[] {
  return levelGames(hints).map((game, index) => ({
    key: String(index + 1),
    names: [game.title.toLowerCase()],
    game,
  }));
}

const openList: Opening = { type: 'open', place: 'levels' };

function openLevel({ word, hints }: CommandOptions): Opening | string {
  if (word === undefined) return openList;
  const words = levels.map(({ title }) => title.toLowerCase().replace(' ', '-'));
  const ifUnknown = `unknown level "${word}": use 1 to ${words.length} or ${words.join(', ')}`;
  const row = rowForWord(levelRows(hints), word, ifUnknown);
  return typeof row === 'string' ? row : starting(row.game);
}

export const levelsMode: Mode = {
  command: {
    names: ['levels'],
    alias: 'level',
    word: 'LEVEL',
    flags: ['seed', 'coach', 'hints'],
    summary: 'Five levels, by number or by name',
    open: openLevel,
    presets: ({ hints }) => ({ hasHints: hints }),
  },
  menu: { key: '3', label: 'Levels', detail: () => 'very easy to very hard', opening: openList },
  // Custom's section of how-to-play covers the levels too.
  howToPlay: [],
  log: {
    id: 'level',
    title: (level) => (level === null ? 'Level' : (levels[level - 1]?.title ?? `Level ${level}`)),
  },
};
