import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gradeOf, judgeTurns } from '../../../source/engine/coach/judge.js';
import { reviewOf } from '../../../source/engine/coach/review.js';
import { verdicts } from '../../../source/engine/coach/verdict.js';
import { replay } from '../../../source/engine/round/round.js';
import { factsOfTurns, isRuledOut } from '../../support/play-out.js';
import { anyPlayedRound } from '../../support/rounds.js';

/** A round's facts, from playing each of its guesses against every secret. */
function factsOfRound(round) {
  const { rules } = round.board;
  const turns = factsOfTurns(round);
  const [first, last] = [turns[0], turns.at(-1)];

  const isLastAllowed = (turn) => turn === turns[rules.guesses - 1];
  const isAsSoon = ({ own, best }) => own.guessesWithNoLimit === best.guessesWithNoLimit;
  const isBest = (turn) => !isRuledOut(turn) && (isLastAllowed(turn) || isAsSoon(turn));
  const isClose = (turn) => !isRuledOut(turn) && turn.own.most <= 0.7 * (turn.numbers.length - 1);
  const faults = turns.filter((turn) => !isBest(turn));

  // Without a table of points, a win is worth one.
  const costOf = ({ own, best, numbers }) => (best.points - own.points) / numbers.length;
  const highestCost = Math.max(...faults.map(costOf));
  const score = rules.points?.[turns.length - 1] ?? 1;
  const gaveUp = (what, among = turns) => among.some(({ own, best }) => own[what] < best[what]);
  const offMiddle = faults.filter((turn) => !isRuledOut(turn));
  const keepsOverHalf = (turn, what) => turn[what].most > turn.numbers.length / 2;
  const wasSure = first.best.wins === first.numbers.length;
  const costliest = faults.filter((turn) => costOf(turn) === highestCost);
  const kept = turns.reduce((share, { own, best }) => (share * own.points) / best.points, 1);

  return {
    rules,
    turns,
    costliest,
    won: last.guess === round.opponent.secret,
    perfect: faults.length === 0,
    allClose: faults.every(isClose),
    even: faults.every(isClose) && kept >= 0.75,
    wasSure,
    stayedSure: wasSure && !gaveUp('wins'),
    gamble: last.numbers.length > 1,
    beatExpected: score > first.best.points / first.numbers.length,
    kept,
    costlyGuesses: faults.filter((turn) => costOf(turn) > 0).length,
    slow: first.best.longest < turns.length,
    halvingWinsMore: gaveUp('wins', offMiddle),
    halvingScoresMore: gaveUp('points', offMiddle),
    freshWinsMore: gaveUp('wins', faults.filter(isRuledOut)),
    middleThrowsAwayMore:
      offMiddle.some((turn) => keepsOverHalf(turn, 'own')) &&
      !turns.some((turn) => keepsOverHalf(turn, 'best')),
  };
}

/** With points, luck is measured in them. Without, it is a win that might not have come so soon. */
const hadLuck = (f) => (f.rules.points ? f.beatExpected : f.gamble || !f.stayedSure);

const isForgiven = (f) => f.even || f.kept >= 0.9;
const slipsAddedUp = (f) => f.allClose && !f.even && f.costlyGuesses > 1 && f.halvingWinsMore;

/** What play must show for each verdict. The key is its sentence, so new words need a new check. */
const checks = {
  'With one guess, it is all down to luck.': (f) => f.rules.guesses === 1,
  'Perfect play: that win was all skill.': (f) => f.won && f.perfect && f.stayedSure && !f.gamble,
  'Perfect play, and luck was with you too.': (f) => f.won && f.perfect && hadLuck(f),
  'Perfect play: only luck was against you.': (f) => !f.won && f.perfect && f.kept === 1,
  'Perfect play: only luck could have scored more.': (f) =>
    f.won && f.perfect && f.kept === 1 && 'points' in f.rules && !hadLuck(f),
  'Good halving: every guess was a best one or close.': (f) => f.won && f.even && !hadLuck(f),
  'Good halving, and luck was with you too.': (f) => f.won && f.even && hadLuck(f),
  'You got there, but halving is always quicker than that.': (f) =>
    f.won && f.wasSure && f.slow && f.middleThrowsAwayMore,
  'You got there, but only the middle is sure to throw away half.': (f) =>
    f.won && f.middleThrowsAwayMore && !hadLuck(f),
  'Luck helped, but only the middle is sure to throw away half.': (f) =>
    f.won && f.middleThrowsAwayMore && hadLuck(f),
  'A lucky win: halving what is left wins more often.': (f) =>
    f.won && !f.allClose && f.halvingWinsMore && hadLuck(f),
  'A lucky win: small slips from the middle add up.': (f) => f.won && slipsAddedUp(f) && hadLuck(f),
  'A lucky round: halving scores more in the long run.': (f) =>
    f.won && 'points' in f.rules && f.halvingScoresMore && hadLuck(f),
  'You got there, and halving would score more on average.': (f) =>
    f.won && 'points' in f.rules && f.halvingScoresMore && !hadLuck(f),
  'Bad luck, though the middle is the safer habit.': (f) =>
    !f.won && f.kept === 1 && f.middleThrowsAwayMore,
  'Unlucky, but best guesses win more often.': (f) =>
    !f.won && !f.wasSure && isForgiven(f) && f.halvingWinsMore,
  'Unlucky, but best guesses would have made the win sure.': (f) =>
    !f.won && f.wasSure && isForgiven(f) && f.halvingWinsMore,
  'Not just bad luck: try the middle of what is left.': (f) =>
    !f.won && !f.allClose && !isForgiven(f) && f.halvingWinsMore && !f.costliest.every(isRuledOut),
  'Not just bad luck: small slips from the middle add up.': (f) => !f.won && slipsAddedUp(f),
  'A guess was wasted on a number already ruled out.': (f) => f.costliest.some(isRuledOut),
  'A sure win, no guess wasted.': (f) => f.won && f.perfect && f.stayedSure,
  'No guess wasted, and luck did the rest.': (f) => f.won && f.perfect && !f.wasSure,
  'No guess wasted: that was just bad luck.': (f) => !f.won && f.perfect,
  'A safe win, with guesses to spare for a slip.': (f) => f.won && !f.perfect && f.stayedSure,
  'A lucky win: a fresh number each time wins more often.': (f) => f.won && f.freshWinsMore,
  'Not just bad luck: try a fresh number each time.': (f) => !f.won && f.freshWinsMore,
};

test('every verdict has a check of its own', () => {
  expect(Object.keys(checks).sort()).toEqual(Object.values(verdicts).sort());
});

test('every verdict holds when its round is played out, and the takeaway cost most', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyPlayedRound, (round) => {
      const { verdict, keyOrdinals } = reviewOf(round.board);
      const facts = factsOfRound(round);
      seen.add(verdict);
      expect(checks[verdict](facts), verdict).toBe(true);
      // An early hit is luck too, but only a round that could have been lost is a lucky win.
      if (/lucky win/i.test(verdict)) expect(facts.stayedSure, verdict).toBe(false);
      const costliest = facts.costliest.map((turn) => 1 + facts.turns.indexOf(turn));
      expect(costliest).toEqual(expect.arrayContaining(keyOrdinals));
      const needsNoAdvice = facts.even && (facts.won || facts.kept === 1);
      expect(keyOrdinals).toHaveLength(needsNoAdvice ? 0 : 1);
    }),
    { numRuns: 5000 },
  );
  expect([...seen].sort()).toEqual(Object.keys(checks).sort());
});

/** The same guesses and hints, but the last guess hits. One that was ruled out never could. */
function asAWin(round) {
  const last = factsOfTurns(round).at(-1);
  const made = round.board.turns.map(({ guess }) => guess);
  const wasLost = last.guess !== round.opponent.secret;
  return wasLost && !isRuledOut(last) ? replay(round.board.rules, last.guess, made) : undefined;
}

const praise = /^(Perfect play|Good halving|No guess wasted)/;
const blame = /^(Not just bad luck|A guess was wasted)/;

test('guesses that are praised when the last one hits are not blamed when it misses', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyPlayedRound, (round) => {
      const boardIfWon = asAWin(round);
      fc.pre(boardIfWon !== undefined);
      const boards = [boardIfWon, round.board];
      const [gradeIfWon, gradeIfLost] = boards.map((board) => gradeOf(judgeTurns(board)));
      const [ifWon, ifLost] = boards.map((board) => reviewOf(board).verdict);
      seen.add(gradeIfLost);
      expect(gradeIfWon).toBe(gradeIfLost);
      if (praise.test(ifWon)) expect(ifLost, ifWon).not.toMatch(blame);
      if (/small slips/.test(ifWon)) expect(ifLost, ifWon).toMatch(/small slips/);
    }),
    { numRuns: 2000 },
  );
  expect([...seen].sort()).toEqual(['bigSlip', 'even', 'perfect', 'smallSlips']);
});
