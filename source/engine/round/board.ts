import { contains, type Range, sizeOf, without } from './range.js';
import type { Rules } from './rules.js';

// A board is a round as the guesser sees it, with no secret in it. The coach works from the board
// alone, so it can never say more than the player could know.

/** Where the secret lies from a guess. Without hints, every wrong guess is a `miss`. */
export type Answer = 'higher' | 'lower' | 'miss' | 'correct';

export type Turn = { readonly guess: number; readonly answer: Answer };

/** Each turn keeps the position that it led to, so a long round is never added up again. */
export type PlayedTurn = Turn & { readonly after: Position };

export type Board = { readonly rules: Rules; readonly turns: readonly PlayedTurn[] };

export type Outcome = 'won' | 'lost';

export function guessesLeft({ rules, turns }: Board): number {
  return (rules.guesses ?? Number.POSITIVE_INFINITY) - turns.length;
}

export function withTurn(board: Board, turn: Turn): Board {
  const after = positionAfter(positionOf(board), turn);
  // A spread would give each turn its own shape in V8, and a long round would be slow to read.
  const played = { guess: turn.guess, answer: turn.answer, after };
  return { rules: board.rules, turns: board.turns.concat(played) };
}

/** The board with only its first `count` turns. A negative count drops turns from the end. */
export function boardAfter({ rules, turns }: Board, count: number): Board {
  return { rules, turns: turns.slice(0, count) };
}

export function guessesOn({ turns }: Board): number[] {
  return turns.map(({ guess }) => guess);
}

/** What a board's turns add up to: the numbers that honest hints leave possible. */
export type Position = {
  readonly rules: Rules;
  /** Which guess comes next, counting from 1. */
  readonly ordinal: number;
  readonly possible: Range;
  /** The holes that guesses without hints leave in the possible range, in rising order. */
  readonly misses: readonly number[];
};

export function openingPosition(rules: Rules): Position {
  return { rules, ordinal: 1, possible: { min: rules.min, max: rules.max }, misses: [] };
}

function narrow({ min, max }: Range, { guess, answer }: Turn): Range {
  switch (answer) {
    case 'higher':
      return { min: Math.max(min, guess + 1), max };
    case 'lower':
      return { min, max: Math.min(max, guess - 1) };
    case 'correct':
      return { min: guess, max: guess };
    case 'miss':
      return { min, max };
  }
}

export function positionAfter(
  { rules, ordinal, possible, misses }: Position,
  turn: Turn,
): Position {
  const isNewMiss = turn.answer === 'miss' && !misses.includes(turn.guess);
  return {
    rules,
    ordinal: ordinal + 1,
    possible: narrow(possible, turn),
    misses: isNewMiss ? [...misses, turn.guess].sort((a, b) => a - b) : misses,
  };
}

export function positionOf({ rules, turns }: Board): Position {
  return turns.at(-1)?.after ?? openingPosition(rules);
}

export function numbersLeft({ possible, misses }: Position): number {
  return sizeOf(possible) - misses.length;
}

export function isRuledOut({ possible, misses }: Position, value: number): boolean {
  return !contains(possible, value) || misses.includes(value);
}

/** The numbers still possible, as unbroken ranges in rising order. */
export function possibleRanges({ possible, misses }: Position): Range[] {
  return without(possible, misses);
}
