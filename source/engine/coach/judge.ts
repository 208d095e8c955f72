import {
  type Board,
  numbersLeft,
  openingPosition,
  type PlayedTurn,
  type Position,
} from '../round/board.js';
import { middleGuess, mostLeftBy, type Quality, qualityOf } from './best-guess.js';
import { bestOdds, oddsWith } from './odds.js';

export type JudgedTurn = PlayedTurn & {
  /** What was known when the guess was made. */
  readonly position: Position;
  readonly quality: Quality;
  /** The guess was not a best one, but split the numbers nearly as evenly. */
  readonly isClose: boolean;
  /** The share of the best odds that the guess kept. It is exactly 1 if the guess cost none. */
  readonly oddsKept: number;
  /** How much the guess lowered the chance to win, or the points to expect. */
  readonly cost: number;
  /** How many more numbers the guess could leave than the middle could. */
  readonly excess: number;
};

/** A close guess has at most this share of the other numbers on its larger side. */
const closeShare = 0.7;

export function judge(position: Position, turn: PlayedTurn): JudgedTurn {
  const quality = qualityOf(position, turn.guess);
  const mostLeft = mostLeftBy(position, turn.guess);
  const [kept, best] = [oddsWith(position, turn.guess), bestOdds(position)];
  return {
    ...turn,
    position,
    quality,
    isClose: quality === 'costly' && mostLeft <= closeShare * (numbersLeft(position) - 1),
    oddsKept: kept.worth / best.worth,
    cost: (best.worth - kept.worth) / best.numbers,
    excess: mostLeft - mostLeftBy(position, middleGuess(position)),
  };
}

/** Judges each guess by what was known when it was made, and never by how it turned out. */
export function judgeTurns({ rules, turns }: Board): JudgedTurn[] {
  return turns.map((turn, index) => judge(turns[index - 1]?.after ?? openingPosition(rules), turn));
}

/** The last guess allowed can only be a pick among the numbers that are left. */
export function isLastGamble({ position }: JudgedTurn): boolean {
  return position.ordinal === position.rules.guesses && numbersLeft(position) > 1;
}

/** Every lesson says to guess the middle, so a best guess that is not the middle needs a word. */
export function isBesideMiddle({ excess }: JudgedTurn): boolean {
  return excess > 0;
}

/** The guess left fewer numbers than the middle could have. */
export function wasLucky({ position, after }: JudgedTurn): boolean {
  return numbersLeft(after) < mostLeftBy(position, middleGuess(position));
}

/** The guesses that were not best, the worst first: by their cost, then by the numbers left. */
export function worstTurns(turns: readonly JudgedTurn[]): JudgedTurn[] {
  return turns
    .filter(({ quality }) => quality !== 'best')
    .sort(
      (a, b) => b.cost - a.cost || Number(a.isClose) - Number(b.isClose) || b.excess - a.excess,
    );
}
