import type { Twist } from '../round/rules.js';

// An opening has three rows of the smallest screen, and a closing word or a nudge has two. None
// says "higher" or "lower", which a program playing over pipes would take for a hint.

/** One kind of puzzle. */
export type PuzzleKind = {
  readonly name: string;
  readonly twist?: Twist;
  readonly rule: string;
  /** Offered after a loss. */
  readonly nudge: string;
};

export const halving: PuzzleKind = {
  name: 'Halving',
  rule: 'The hints are honest, and you have just enough guesses.',
  nudge: 'Try the middle of what is left: add its two ends and halve.',
};

export const oneOvershoot: PuzzleKind = {
  name: 'Overshoot',
  twist: { kind: 'overshoot', allowed: 1 },
  rule: 'Only one guess may be too high; a second one loses.',
  nudge: 'Step up by as many as you have guesses, so you can count through the gap.',
};

export const twoOvershoots: PuzzleKind = {
  name: 'Overshoot',
  twist: { kind: 'overshoot', allowed: 2 },
  rule: 'Two guesses may be too high; the third loses.',
  nudge: 'Keep the gap below each guess small enough for one overshoot fewer.',
};

export const liar: PuzzleKind = {
  name: 'Liar',
  twist: { kind: 'liar' },
  rule: 'At most one hint is false.',
  nudge: 'Numbers that fit every hint take the most work. Split the work evenly.',
};

/** Kinds that share a name. */
export type PuzzleSet = {
  readonly name: string;
  readonly rule: string;
  readonly kinds: readonly PuzzleKind[];
};

export const puzzleSets: readonly PuzzleSet[] = [
  { name: halving.name, rule: 'Honest hints, and no guess to spare.', kinds: [halving] },
  {
    name: oneOvershoot.name,
    rule: 'Only one or two guesses may be too high.',
    kinds: [oneOvershoot, twoOvershoots],
  },
  { name: liar.name, rule: liar.rule, kinds: [liar] },
];

export type Puzzle = {
  readonly kind: PuzzleKind;
  readonly max: number;
  /** The fewest that always suffice. */
  readonly guesses: number;
  readonly opening: string;
  /** Said after a win. */
  readonly closing?: string;
};

export const puzzles: readonly Puzzle[] = [
  {
    kind: halving,
    max: 3,
    guesses: 2,
    opening:
      'Three numbers, two guesses. Which first guess leaves only one number, whatever the hint?',
    closing: 'The middle had one number on each side, so two guesses covered three.',
  },
  {
    kind: halving,
    max: 7,
    guesses: 3,
    opening:
      'Guess the middle, so that both sides are the same size. Either hint then leaves only three.',
    closing: 'The middle, and three on each side: three guesses cover seven numbers.',
  },
  {
    kind: halving,
    max: 15,
    guesses: 4,
    opening:
      'To find the middle, add the two ends and halve: (1 + 15) / 2 = 8. Do it again after each hint.',
    closing: 'Each extra guess covers twice as many numbers and one more: 3, 7, 15.',
  },
  {
    kind: halving,
    max: 100,
    guesses: 7,
    opening:
      'Each middle halves what is left: 100, 50, 25, 12, 6, 3, 1. If it falls on a half, round either way.',
    closing: 'That is binary search. Six guesses cover 63 numbers, and seven 127.',
  },
  {
    kind: halving,
    max: 1000,
    guesses: 10,
    opening:
      'Ten times the numbers, and only three more guesses. Each one doubles your reach: 127, 255, 511, 1023.',
    closing: 'Nine guesses cover 511 numbers and ten 1023, so a thousand takes ten.',
  },
  {
    kind: oneOvershoot,
    max: 6,
    guesses: 3,
    opening: `${oneOvershoot.rule} Once it is spent, all you can do is count up.`,
  },
  {
    kind: oneOvershoot,
    max: 10,
    guesses: 4,
    opening: `${oneOvershoot.rule} The middle leaves too much to count.`,
  },
  {
    kind: oneOvershoot,
    max: 28,
    guesses: 7,
    opening: `${oneOvershoot.rule} Each guess leaves one fewer to count with.`,
    closing: 'Each step is one shorter than the last: 7 + 6 + 5 + 4 + 3 + 2 + 1 = 28.',
  },
  {
    kind: oneOvershoot,
    max: 100,
    guesses: 14,
    opening: `${oneOvershoot.rule} How long can the first step be?`,
    closing: 'This is the egg-drop problem: two eggs, and a hundred floors.',
  },
  {
    kind: twoOvershoots,
    max: 100,
    guesses: 9,
    opening: `${twoOvershoots.rule} After the first, it is a puzzle that you know.`,
  },
  {
    kind: liar,
    max: 5,
    guesses: 4,
    opening: `${liar.rule} A right guess always wins, so a number once guessed is out.`,
  },
  {
    kind: liar,
    max: 9,
    guesses: 5,
    opening: `${liar.rule} A number is out once it is guessed, or two hints are against it.`,
  },
  {
    kind: liar,
    max: 15,
    guesses: 6,
    opening: `${liar.rule} Once two hints clash the lie is told, and plain halving works again.`,
  },
  {
    kind: liar,
    max: 25,
    guesses: 7,
    opening: `${liar.rule} Lean toward the numbers that fit the hints, but not all the way.`,
  },
  {
    kind: liar,
    max: 100,
    guesses: 10,
    opening: `${liar.rule} It costs only three more guesses than honest hints would.`,
    closing: "This is Ulam's game, a cousin of the codes that mend errors in data.",
  },
];
