import type { Twist } from '../round/rules.js';
import { sumText, type Wordings } from '../round/text.js';
import type { Lesson } from './mode.js';

// These are the fifteen puzzles and their words. On the smallest screen a rule and a greeting get
// one row each, a tip two and a closing sentence five. None may say "higher" or "lower", which a
// program playing over pipes would take for a hint.

export type PuzzleKind = {
  readonly name: string;
  readonly twist?: Twist;
  readonly rule: Wordings;
  /** A number that moves sounds like cheating, so this also says which hints can be trusted. */
  readonly greeting: Wordings;
};

const honestGreeting: Wordings = [
  "My number moves, so luck won't help. But every hint stays true.",
  'My number moves, but every hint stays true.',
  'My number moves, but hints stay true.',
];

export const halving: PuzzleKind = {
  name: 'Halving',
  rule: [
    'Guess the middle (add the ends, halve). It throws away half.',
    'Guess the middle: it throws away half.',
  ],
  greeting: honestGreeting,
};

const oneOvershoot: PuzzleKind = {
  name: 'Overshoot',
  twist: { kind: 'overshoot', allowed: 1 },
  rule: [
    'Only one guess may overshoot (be too high). A second one loses.',
    'Only one guess may be too high.',
  ],
  greeting: honestGreeting,
};

const twoOvershoots: PuzzleKind = {
  name: 'Overshoot',
  twist: { kind: 'overshoot', allowed: 2 },
  rule: [
    'Two guesses may overshoot (be too high). A third one loses.',
    'Only two guesses may be too high.',
  ],
  greeting: honestGreeting,
};

const liar: PuzzleKind = {
  name: 'Liar',
  twist: { kind: 'liar' },
  rule: ['At most one hint is false. A right guess always wins.', 'At most one hint is false.'],
  greeting: [
    "My number moves, so luck won't help. All hints but one stay true.",
    'My number moves. All hints but one stay true.',
    'My number moves. Only one hint may lie.',
  ],
};

/** A set is a heading in the list. Overshoot's has two kinds, for one overshoot and for two. */
export type PuzzleSet = {
  readonly name: string;
  readonly rule: string;
  readonly kinds: readonly PuzzleKind[];
};

export const puzzleSets: readonly PuzzleSet[] = [
  { name: halving.name, rule: 'Start here, and learn the trick.', kinds: [halving] },
  {
    name: oneOvershoot.name,
    rule: 'Be careful not to guess too high.',
    kinds: [oneOvershoot, twoOvershoots],
  },
  { name: liar.name, rule: 'One of my hints may be a lie.', kinds: [liar] },
];

export type Puzzle = Omit<Lesson, 'rule'> & {
  readonly kind: PuzzleKind;
  readonly max: number;
  /** The fewest guesses that are sure to win. */
  readonly guesses: number;
};

export const halvingPoint =
  'The middle throws away half, so twice the numbers cost only one more guess.';

/** The sentence stands in for the tree where that cannot be drawn. */
function treeLesson(guesses: number): Pick<Lesson, 'closing' | 'shows'> {
  const sum = sumText(Array.from({ length: guesses }, (_, index) => 2 ** index));
  const closing = `The middle throws away half, and either half may be left. So ${guesses} guesses can find any of ${sum} numbers.`;
  return { closing, shows: 'tree' };
}

export const puzzles: readonly Puzzle[] = [
  {
    kind: halving,
    max: 3,
    guesses: 2,
    tip: 'Which first guess leaves only one number, whatever the hint?',
    ...treeLesson(2),
  },
  {
    kind: halving,
    max: 7,
    guesses: 3,
    tip: 'Make both sides the same size, and either hint leaves three numbers.',
    ...treeLesson(3),
  },
  {
    kind: halving,
    max: 15,
    guesses: 4,
    tip: 'The first middle is (1 + 15) / 2 = 8. Do that again after each hint.',
    ...treeLesson(4),
  },
  {
    kind: halving,
    max: 100,
    guesses: 7,
    tip: 'Add the two ends and halve. If that ends in .5, round either way.',
    closing: `${halvingPoint} That is binary search.`,
    shows: 'counts',
  },
  {
    kind: halving,
    max: 1000,
    guesses: 10,
    tip: 'Ten times the numbers, and only three more guesses.',
    closing: `${halvingPoint} The next puzzles add a new rule.`,
    shows: 'counts',
  },
  {
    kind: oneOvershoot,
    max: 6,
    guesses: 3,
    tip: 'Once the overshoot is spent, all you can do is count up.',
    closing: 'Each step left just enough guesses to count the numbers it skipped.',
  },
  {
    kind: oneOvershoot,
    max: 10,
    guesses: 4,
    tip: 'If the middle is too high, it leaves too many numbers to count up.',
    closing:
      'The first step was 4, not the middle, because three guesses can count up through only three numbers.',
  },
  {
    kind: oneOvershoot,
    max: 28,
    guesses: 7,
    tip: 'After every step, you have one guess fewer for counting up.',
    closing: 'Each step is one shorter than the last: 7 + 6 + 5 + 4 + 3 + 2 + 1 = 28.',
  },
  {
    kind: oneOvershoot,
    max: 100,
    guesses: 14,
    tip: 'How long can the first step be?',
    closing: 'This is the egg-drop problem: two eggs, and a hundred floors.',
  },
  {
    kind: twoOvershoots,
    max: 100,
    guesses: 9,
    tip: 'After the first overshoot, it is like the puzzles before.',
    closing:
      'The fewer overshoots you can afford, the shorter your steps must be. Next is the Liar, where a hint may be false.',
  },
  {
    kind: liar,
    max: 5,
    guesses: 4,
    tip: 'A number once guessed is out, whatever the hint.',
    closing: 'The lie cost one more guess: honest hints find five numbers in three.',
  },
  {
    kind: liar,
    max: 9,
    guesses: 5,
    tip: 'A number is out once it is guessed, or two hints are against it.',
    closing: 'One hint against a number is not enough to rule it out. It takes two.',
  },
  {
    kind: liar,
    max: 15,
    guesses: 6,
    tip: 'Once two hints clash the lie is told, and plain halving works again.',
    closing: 'Hints check each other, so the lie cost only two more guesses than halving needs.',
  },
  {
    kind: liar,
    max: 25,
    guesses: 7,
    tip: 'No sure trick is known here: count what each hint would leave.',
    closing: 'Numbers that fit every hint take the most work, as the lie may still come.',
  },
  {
    kind: liar,
    max: 100,
    guesses: 10,
    tip: 'The lie costs only three more guesses than honest hints would.',
    closing:
      "A few spare guesses can beat a lie. That is Ulam's game, and computers fix errors in data with the same idea. Next come fresh Liar puzzles.",
  },
];
