import { type Answer, type Board, guessesLeft, type Turn, withTurn } from '../board.js';
import { countIn, type Range, runsText, sizeOf } from '../range.js';
import { counted, guessesText, numbersText, type Wordings } from '../text.js';
import { guessesToBeatLiar } from './liar-table.js';
import { halvingShortfall, noTwist } from './no-twist.js';
import type { Candidates, Variant, WhatIsLeft } from './variant.js';

/** Three runs in rising order, any of them empty. No guessed number is in one. */
type LiarPosition = {
  /** Possible if the highest "higher" was the lie. */
  readonly below: Range;
  /** These fit every hint. With none left, the lie has been told. */
  readonly fitting: Range;
  /** Possible if the lowest "lower" was the lie. */
  readonly above: Range;
};

function liarPosition({ rules, turns }: Board): LiarPosition {
  const guessesAnswered = (hint: Answer): number[] =>
    turns.filter(({ answer }) => answer === hint).map(({ guess }) => guess);
  const [start, end] = [rules.min - 1, rules.max + 1];
  const [floor = start, nextFloor = start] = guessesAnswered('higher').sort((a, b) => b - a);
  const [ceiling = end, nextCeiling = end] = guessesAnswered('lower').sort((a, b) => a - b);
  const between = (low: number, high: number): Range => ({ min: low + 1, max: high - 1 });
  return {
    below: between(nextFloor, Math.min(floor, ceiling)),
    fitting: between(floor, ceiling),
    above: between(Math.max(floor, ceiling), nextCeiling),
  };
}

/** The ordinal of the hint that is false if this is the number. */
function lieFor({ turns }: Board, number: number): number | undefined {
  const index = turns.findIndex(
    ({ guess, answer }) =>
      (answer === 'higher' && number < guess) || (answer === 'lower' && number > guess),
  );
  return index < 0 ? undefined : index + 1;
}

function candidates(board: Board): Candidates {
  if (board.turns.at(-1)?.answer === 'correct') return noTwist.candidates(board);
  const { below, fitting, above } = liarPosition(board);
  const runs = (...ranges: Range[]): Range[] => ranges.filter((range) => sizeOf(range) > 0);
  return { all: runs(below, fitting, above), fitting: runs(fitting), doubtful: runs(below, above) };
}

function guessesNeeded(board: Board): number {
  const { below, fitting, above } = liarPosition(board);
  return guessesToBeatLiar(sizeOf(below), sizeOf(fitting), sizeOf(above));
}

/** For when no number fits every hint, so that all the hints to come are true. */
function afterTheLie(board: Board, doubtful: readonly Range[]): WhatIsLeft {
  const suspects = doubtful.flatMap(({ min }) => lieFor(board, min) ?? []).sort((a, b) => a - b);
  const told = `The lie is told: it was hint ${suspects.join(' or ')}`;
  const possible = `${runsText(doubtful)} still possible`;
  return {
    summary: `${possible}. ${told}`,
    captions: [
      { texts: [told, 'Lie told'] },
      { kind: 'doubtful', texts: [possible, runsText(doubtful)] },
    ],
  };
}

function whatIsLeft(board: Board): WhatIsLeft {
  const { fitting, doubtful } = candidates(board);
  if (doubtful.length === 0) return noTwist.whatIsLeft(board);
  if (fitting.length === 0) return afterTheLie(board, doubtful);
  const fit = `${runsText(fitting)} ${countIn(fitting) === 1 ? 'fits' : 'fit'}`;
  const ifLied = `${runsText(doubtful)} if one was a lie`;
  return {
    summary: `${fit} every hint; ${ifLied}`,
    captions: [
      { kind: 'fitting', texts: [`${fit} every hint`, fit] },
      { kind: 'doubtful', texts: [ifLied, `${runsText(doubtful)} if lied`] },
    ],
  };
}

function prospect(board: Board, turn: Turn): Wordings {
  const { all, fitting, doubtful } = candidates(withTurn(board, turn));
  const isLieTold = candidates(board).fitting.length === 0;
  const [count, { answer }] = [countIn(all), turn];
  if (isLieTold) return [`${numbersText(count)} if ${answer}`, `${count} if ${answer}`];
  const [fits, lies] = [countIn(fitting), countIn(doubtful)];
  const numbersFit = counted(fits, 'number fits', 'numbers fit');
  return [
    `if ${answer}: ${numbersFit}, ${counted(lies, 'needs', 'need')} a lie`,
    `${answer}: ${numbersFit}, ${lies} if lied`,
    `${answer}: ${counted(fits, 'fits', 'fit')}, ${lies} if lied`,
    `${answer}: ${fits} + ${lies} if lied`,
  ];
}

function shortfall(board: Board): string {
  const { all, fitting } = candidates(board);
  if (fitting.length === 0) return halvingShortfall(countIn(all), guessesLeft(board));
  const needed = guessesText(guessesNeeded(board));
  return `left ${numbersText(countIn(all))}. Against a liar these take ${needed}, and you had ${guessesLeft(board)}.`;
}

/** At most one hint is false. A right guess always wins. */
export const liar: Variant = {
  candidates,
  guessesNeeded,
  // A number that is out can still test a hint.
  isWasted: () => false,
  suddenLoss: () => undefined,
  whatIsLeft,
  ration: () => undefined,
  news: () => undefined,
  prospect,
  method: () => undefined,
  shortfall,
  hasSum: false,
  revelation(board, secret) {
    const ordinal = lieFor(board, secret);
    return ordinal ? { ordinal, full: 'this hint was the lie', brief: 'the lie' } : undefined;
  },
};
