import {
  type Board,
  numbersLeft,
  openingPosition,
  type PlayedTurn,
  type Position,
} from '../round/board.js';
import { mostLeftBy, mostLeftByMiddle, qualityOf } from './best-guess.js';
import { bestOdds, oddsWith } from './odds.js';

/** What a guess was. Its remark, its reason and its mark in the daily are each a table over this. */
export type Judgement =
  | 'onlyNumber'
  /** The last guess allowed, which can only be a pick among the numbers that are left. */
  | 'lastGamble'
  /** A fresh number in a round without hints. */
  | 'untried'
  | 'middle'
  /** A best guess that is not the middle. Every lesson says the middle, so this needs a word. */
  | 'besideMiddle'
  /** Not a best guess, but one that split the numbers nearly as evenly. */
  | 'close'
  | 'lopsided'
  | 'ruledOut';

export type JudgedTurn = PlayedTurn & {
  /** What was known when the guess was made. */
  readonly position: Position;
  readonly judgement: Judgement;
  /** The share of the best odds that the guess kept. It is exactly 1 if the guess cost none. */
  readonly oddsKept: number;
  /** How much the guess lowered the chance to win, or the points to expect. */
  readonly cost: number;
  /** How many more numbers the guess could leave than the middle could. */
  readonly excess: number;
};

/** A close guess has at most this share of the other numbers on its larger side. */
const closeShare = 0.7;

function judgementOf(position: Position, guess: number, excess: number): Judgement {
  const { rules, ordinal } = position;
  const numbers = numbersLeft(position);
  const quality = qualityOf(position, guess);
  if (quality === 'ruled-out') return 'ruledOut';
  if (numbers === 1) return 'onlyNumber';
  if (ordinal === rules.guesses) return 'lastGamble';
  if (!rules.hints) return 'untried';
  if (quality === 'best') return excess > 0 ? 'besideMiddle' : 'middle';
  return mostLeftBy(position, guess) <= closeShare * (numbers - 1) ? 'close' : 'lopsided';
}

export function judge(position: Position, turn: PlayedTurn): JudgedTurn {
  const excess = mostLeftBy(position, turn.guess) - mostLeftByMiddle(position);
  const [kept, best] = [oddsWith(position, turn.guess), bestOdds(position)];
  return {
    ...turn,
    position,
    judgement: judgementOf(position, turn.guess, excess),
    oddsKept: kept.worth / best.worth,
    cost: (best.worth - kept.worth) / best.numbers,
    excess,
  };
}

/** Judges each guess by what was known when it was made, and never by how it turned out. */
export function judgeTurns({ rules, turns }: Board): JudgedTurn[] {
  return turns.map((turn, index) => judge(turns[index - 1]?.after ?? openingPosition(rules), turn));
}

function isClose({ judgement }: JudgedTurn): boolean {
  return judgement === 'close';
}

/** The guess left fewer numbers than the middle could have. */
export function wasLucky({ position, after }: JudgedTurn): boolean {
  return numbersLeft(after) < mostLeftByMiddle(position);
}

const faults: readonly Judgement[] = ['close', 'lopsided', 'ruledOut'];

/** The guesses that were not best, the worst first: by their cost, then by the numbers left. */
export function worstTurns(turns: readonly JudgedTurn[]): JudgedTurn[] {
  return turns
    .filter(({ judgement }) => faults.includes(judgement))
    .sort(
      (a, b) => b.cost - a.cost || Number(isClose(a)) - Number(isClose(b)) || b.excess - a.excess,
    );
}

/** The share of the best odds that the guesses kept between them. */
export function oddsKeptBy(turns: readonly JudgedTurn[]): number {
  return turns.reduce((share, turn) => share * turn.oddsKept, 1);
}

/** What a round's guesses were, taken together. It is the same whether they won or lost. */
export type Grade =
  | 'perfect'
  /** Every guess was a best one or close, and together they kept most of the odds. */
  | 'even'
  /** Every guess was a best one or close, but together they gave too much away. */
  | 'smallSlips'
  /** A guess was lopsided or already ruled out. */
  | 'bigSlip';

/** Close guesses add up. Round numbers near the middle keep this share, though often not 0.9. */
const evenShare = 0.75;

export function gradeOf(turns: readonly JudgedTurn[]): Grade {
  const slips = worstTurns(turns);
  if (slips.length === 0) return 'perfect';
  if (!slips.every(isClose)) return 'bigSlip';
  return oddsKeptBy(turns) >= evenShare ? 'even' : 'smallSlips';
}
