import { halvingCommentary, usualCommentary } from '../coach/twists/commentary.js';
import type { Twist } from '../round/rules.js';
import { sumText, type Wordings } from '../round/text.js';
import type { Lesson } from './mode.js';

// These are the fifteen puzzles and their words. On the smallest screen a rule and a greeting get
// one row each, and a closing five. A tip must fit one row of the narrowest frame, and suit every
// guess of its round. None may say "higher" or "lower", or start with "You", which a program would
// take for a hint or an outcome.

export type PuzzleKind = {
  readonly name: string;
  readonly twist?: Twist;
  readonly rule: Wordings;
  /** Says how the number hides, and where there is room, which hints can be trusted. */
  readonly greeting: Wordings;
};

function greetingOf(side: string, aboutHints: 'I never lie' | 'I may lie once'): Wordings {
  return [
    `At each guess I hide on ${side}. ${aboutHints}.`,
    `I hide on ${side}. ${aboutHints}.`,
    `I hide on ${side}.`,
  ];
}

export const halving: PuzzleKind = {
  name: 'Halving',
  rule: [
    'Guess the middle: it throws away half, whichever side I pick.',
    'Guess the middle: it throws away half.',
  ],
  greeting: greetingOf(halvingCommentary.hidingSide, 'I never lie'),
};

const oneOvershoot: PuzzleKind = {
  name: 'Overshoot',
  twist: { kind: 'overshoot', allowed: 1 },
  rule: [
    'One guess may overshoot (be too high). A second one loses.',
    'Only one guess may be too high.',
  ],
  greeting: greetingOf(usualCommentary.hidingSide, 'I never lie'),
};

const twoOvershoots: PuzzleKind = {
  name: 'Overshoot',
  twist: { kind: 'overshoot', allowed: 2 },
  rule: [
    'Two guesses may overshoot (be too high). A third one loses.',
    'Only two guesses may be too high.',
  ],
  greeting: greetingOf(usualCommentary.hidingSide, 'I never lie'),
};

const liar: PuzzleKind = {
  name: 'Liar',
  twist: { kind: 'liar' },
  rule: ['At most one hint is false. Naming my number always wins.', 'At most one hint is false.'],
  greeting: greetingOf(usualCommentary.hidingSide, 'I may lie once'),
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

export const dictionaryText =
  'This works on anything that is in order. To find a word in a dictionary, open it in the middle, keep the half that has your word, and do the same again.';

/** The sentence stands in for the tree where that cannot be drawn. */
function treeLesson(guesses: number): Pick<Lesson, 'closing' | 'shows'> {
  const sum = sumText(Array.from({ length: guesses }, (_, index) => 2 ** index));
  const closing = `The middle throws away half, and either half may be left. So ${guesses} guesses can find any of ${sum} numbers.`;
  return { closing: [closing], shows: 'tree' };
}

export const puzzles: readonly Puzzle[] = [
  {
    kind: halving,
    max: 3,
    guesses: 2,
    tip: 'Find a guess that leaves me one number at most to hide in.',
    ...treeLesson(2),
  },
  {
    kind: halving,
    max: 7,
    guesses: 3,
    tip: 'Make the two sides equal, so that neither has more numbers.',
    ...treeLesson(3),
  },
  {
    kind: halving,
    max: 15,
    guesses: 4,
    tip: 'To find the middle, add the ends of what is left, then halve.',
    ...treeLesson(4),
  },
  {
    kind: halving,
    max: 100,
    guesses: 7,
    tip: 'Add the two ends and halve. If you get a .5, round either way.',
    closing: ['Throwing away half with every guess is called binary search.'],
    shows: 'counts',
  },
  {
    kind: halving,
    max: 1000,
    guesses: 10,
    tip: 'Ten times the numbers, same trick: add the two ends and halve.',
    closing: [
      dictionaryText,
      'A dictionary works the same way: open it in the middle, and half of it is out.',
    ],
    shows: 'counts',
  },
  {
    kind: oneOvershoot,
    max: 6,
    guesses: 3,
    tip: 'Once you have been too high, only counting up is safe.',
    closing: [
      'After a guess that is too high, you must count up one by one. You always kept enough guesses for that.',
    ],
  },
  {
    kind: oneOvershoot,
    max: 10,
    guesses: 4,
    tip: 'Ask each time: if this is too high, can I count up in time?',
    closing: [
      'The first guess had to be 4, not the middle. If 4 is too high, your other three guesses can still try 1, 2 and 3.',
    ],
  },
  {
    kind: oneOvershoot,
    max: 28,
    guesses: 7,
    tip: 'Each guess that you use leaves one fewer for counting up.',
    closing: ['Each jump up is one shorter than the last: 7 + 6 + 5 + 4 + 3 + 2 + 1 = 28.'],
  },
  {
    kind: oneOvershoot,
    max: 100,
    guesses: 14,
    tip: 'Jump as far as you can, but keep enough guesses to count up.',
    closing: [
      'This is the egg-drop problem: with only two eggs, find the first of 100 floors from which a dropped egg breaks.',
    ],
  },
  {
    kind: twoOvershoots,
    max: 100,
    guesses: 9,
    tip: 'After the first overshoot, it is like the puzzles before.',
    closing: [
      'The more often you may be too high, the further you can jump. Next is the Liar, where a hint may be false.',
    ],
  },
  {
    kind: liar,
    max: 5,
    guesses: 4,
    tip: 'A number that you have guessed is out, whatever the hint.',
    closing: [
      'With honest hints, five numbers take three guesses. The chance of a lie cost you one more.',
    ],
  },
  {
    kind: liar,
    max: 9,
    guesses: 5,
    tip: 'A number is out if you guess it, or two hints are against it.',
    closing: ['One hint against a number is not enough to rule it out. It takes two.'],
  },
  {
    kind: liar,
    max: 15,
    guesses: 6,
    tip: 'If two hints clash, one was the lie. From then on, just halve.',
    closing: ['With honest hints this takes four guesses. Two more were enough to beat a lie.'],
  },
  {
    kind: liar,
    max: 25,
    guesses: 7,
    tip: 'No sure trick is known: count what each hint would leave.',
    closing: [
      'A number that fits every hint is the hardest to rule out, since the next hint may be the lie.',
    ],
  },
  {
    kind: liar,
    max: 100,
    guesses: 10,
    tip: 'Numbers that fit every hint are the hardest to rule out.',
    closing: [
      "Three spare guesses beat the lie. That is Ulam's game, and computers fix errors in data with the same idea. Next come fresh Liar puzzles.",
    ],
  },
];
