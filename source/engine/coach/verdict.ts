import { type Board, openingPosition } from '../round/board.js';
import { outcomeOf } from '../round/round.js';
import { fewestGuesses } from '../round/rules.js';
import { pointsFor } from '../round/scoring.js';
import { type Grade, type JudgedTurn, oddsKeptBy, worstTurns } from './judge.js';
import { bestOdds } from './odds.js';

// A verdict sums up a round in one sentence. It is chosen by how the guesses compare with best
// play, so a win is not praised for its luck, nor a loss blamed for the lack of it.

export const verdicts = {
  oneShot: 'With one guess, it is all down to luck.',
  allSkill: 'Perfect play: that win was all skill.',
  perfectAndLucky: 'Perfect play, and luck was with you too.',
  perfectButUnlucky: 'Perfect play: only luck was against you.',
  perfectForFewPoints: 'Perfect play: only luck could have scored more.',
  close: 'Good halving: every guess was a best one or close.',
  closeAndLucky: 'Good halving, and luck was with you too.',
  slow: 'You got there, but halving is always quicker than that.',
  loose: 'You got there, but only the middle is sure to throw away half.',
  looseAndLucky: 'Luck helped, but only the middle is sure to throw away half.',
  luckyWin: 'A lucky win: halving what is left wins more often.',
  slipsAndWon: 'A lucky win: small slips from the middle add up.',
  luckyPoints: 'A lucky round: halving scores more in the long run.',
  fewPoints: 'You got there, and halving would score more on average.',
  unlucky: 'Bad luck, though the middle is the safer habit.',
  mostlyUnlucky: 'Unlucky, but best guesses win more often.',
  sureWinSlipped: 'Unlucky, but best guesses would have made the win sure.',
  careless: 'Not just bad luck: try the middle of what is left.',
  slipsAndLost: 'Not just bad luck: small slips from the middle add up.',
  wasteful: 'A guess was wasted on a number already ruled out.',
  blindAndSure: 'A sure win, no guess wasted.',
  blindAndLucky: 'No guess wasted, and luck did the rest.',
  blindAndUnlucky: 'No guess wasted: that was just bad luck.',
  blindWithSpare: 'A safe win, with guesses to spare for a slip.',
  blindLuckyRepeat: 'A lucky win: a fresh number each time wins more often.',
  blindCareless: 'Not just bad luck: try a fresh number each time.',
} as const;

type Verdict = keyof typeof verdicts;

type Facts = {
  readonly isWon: boolean;
  readonly grade: Grade;
  /** The guess that cost most had been ruled out. */
  readonly wasWasteful: boolean;
  /** Best play was certain to win. */
  readonly wasSure: boolean;
  /** A win beat the points that best play expects or, with no points, had chance in it. */
  readonly wasLucky: boolean;
  /** The round took more guesses than halving ever needs. */
  readonly wasSlow: boolean;
  readonly oddsKept: number;
  readonly hasPoints: boolean;
};

/** A loss is not blamed on a big slip if the guesses still kept this share of the odds. */
const forgivenShare = 0.9;

function factsOf(board: Board, turns: readonly JudgedTurn[], grade: Grade): Facts {
  const { rules } = board;
  const { worth, numbers } = bestOdds(openingPosition(rules));
  const wasSure = worth === numbers;
  const oddsKept = oddsKeptBy(turns);
  const wasAtRisk = !wasSure || oddsKept < 1;
  const cameEarly = rules.hints && turns.every(({ judgement }) => judgement !== 'onlyNumber');
  return {
    isWon: outcomeOf(board) === 'won',
    grade,
    wasWasteful: worstTurns(turns)[0]?.judgement === 'ruledOut',
    wasSure,
    wasLucky: rules.points
      ? pointsFor(rules.points, turns.length) > worth / numbers
      : wasAtRisk || cameEarly,
    wasSlow: turns.length > fewestGuesses(rules),
    oddsKept,
    hasPoints: rules.points !== undefined,
  };
}

function onWin({ grade, wasLucky, wasSlow, oddsKept, hasPoints }: Facts): Verdict {
  if (grade === 'perfect' && wasLucky) return 'perfectAndLucky';
  if (grade === 'perfect') return hasPoints ? 'perfectForFewPoints' : 'allSkill';
  if (grade === 'even') return wasLucky ? 'closeAndLucky' : 'close';
  if (wasSlow) return 'slow';
  if (oddsKept === 1) return wasLucky ? 'looseAndLucky' : 'loose';
  if (!wasLucky) return 'fewPoints';
  if (hasPoints) return 'luckyPoints';
  return grade === 'smallSlips' ? 'slipsAndWon' : 'luckyWin';
}

function onLoss({ grade, wasSure, oddsKept }: Facts): Verdict {
  if (grade === 'perfect') return 'perfectButUnlucky';
  if (grade === 'smallSlips') return 'slipsAndLost';
  if (grade === 'bigSlip' && oddsKept < forgivenShare) return 'careless';
  if (oddsKept === 1) return 'unlucky';
  return wasSure ? 'sureWinSlipped' : 'mostlyUnlucky';
}

function withoutHints({ isWon, grade, wasLucky }: Facts): Verdict {
  const isPerfect = grade === 'perfect';
  if (!isWon) return isPerfect ? 'blindAndUnlucky' : 'blindCareless';
  if (isPerfect) return wasLucky ? 'blindAndLucky' : 'blindAndSure';
  return wasLucky ? 'blindLuckyRepeat' : 'blindWithSpare';
}

export function verdictOn(board: Board, turns: readonly JudgedTurn[], grade: Grade): string {
  const facts = factsOf(board, turns, grade);
  if (board.rules.guesses === 1) return verdicts.oneShot;
  if (!board.rules.hints) return verdicts[withoutHints(facts)];
  if (facts.wasWasteful) return verdicts.wasteful;
  return verdicts[facts.isWon ? onWin(facts) : onLoss(facts)];
}
