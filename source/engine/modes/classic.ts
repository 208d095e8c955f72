import { type Game, type Mode, starting } from './mode.js';
import { dictionaryText } from './puzzle-sets.js';

export const classic: Game = {
  title: 'Classic',
  rules: { min: 1, max: 100, guesses: 5, hints: true },
  secretSource: { kind: 'random' },
  hasCoach: true,
  saves: { kind: 'round', label: { mode: 'classic' } },
  afterRound: { kind: 'end' },
};

export const classicMode: Mode = {
  command: {
    names: ['classic'],
    flags: ['seed', 'coach'],
    summary: 'The same as guess alone',
    open: () => starting(classic),
  },
  menu: {
    key: '2',
    label: 'Classic',
    detail: () => '1-100 in five guesses',
    opening: starting(classic),
  },
  howToPlay: [
    {
      heading: 'The game',
      lines: [
        'Classic hides a number from 1 to 100 and gives you five guesses. Type one and press Enter, and the game says whether to go higher or lower. A typing mistake costs nothing.',
        "In a list, use the arrows, or type a row's number or name. Nothing that you type counts until you press Enter. Enter q to quit.",
      ],
    },
    {
      heading: 'The trick',
      lines: [
        'Guess the middle of what is left. Whatever the hint, half of the numbers are gone: 100, 50, 25, 12, 6, 3, 1. That is binary search. Five guesses can reach only 31 numbers, so even perfect play wins Classic 31 times in 100.',
        dictionaryText,
      ],
    },
    {
      heading: 'The coach',
      lines: [
        'Press Tab to see the best guesses, and your chance to win. After a round, a review says how much was skill and how much was luck. Then ↑ looks back at each guess, unless you started with guess alone, which ends with its round. Reverse has no looking back.',
      ],
    },
  ],
  log: { id: 'classic', title: () => classic.title },
};
