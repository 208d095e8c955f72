import { arcadePoints } from '../round/scoring.js';
import type { Section } from '../round/section.js';

export const howToPlay: readonly Section[] = [
  {
    heading: 'The game',
    lines: [
      'Classic hides a number from 1 to 100 and gives you five guesses. Type one and press Enter, and the game says whether to go higher or lower. A slip of the keys costs nothing, and q quits.',
    ],
  },
  {
    heading: 'The trick',
    lines: [
      'Guess the middle of what is left. Each miss then halves the numbers: 100, 50, 25, 12, 6, 3, 1. That is binary search. Five guesses reach only 31 numbers, so even perfect play wins Classic 31 times in 100.',
    ],
  },
  {
    heading: 'The coach',
    lines: [
      'Tab (or --coach) shows your best chance and the guesses that keep it. After a round, a review tells skill from luck.',
    ],
  },
  {
    heading: 'Arcade',
    lines: [
      `Round after round, with no limit on guesses. The sooner you win, the more you score: ${arcadePoints.join(', ')} and no lower. The high score goes to the most points, then the fewest games.`,
    ],
  },
  {
    heading: 'Levels and Custom',
    lines: ['Five set ranges, or one of your own. With hints off, a miss gives no direction.'],
  },
  {
    heading: 'Daily',
    lines: [
      'One puzzle a day, the same for everyone, with no coach. Careful halving always wins it. Each guess is saved, and days won in a row make a streak.',
    ],
  },
  {
    heading: 'Reverse',
    lines: [
      'Think of a number and watch the computer halve its way there. Answer h for higher, l for lower or c for correct; u undoes an answer.',
    ],
  },
  {
    heading: 'Sound',
    lines: ['On the full screen, Ctrl+T turns sound on and off, even in the middle of a guess.'],
  },
];
