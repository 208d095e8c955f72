import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewOf } from '../../../source/engine/coach/review.js';
import { verdicts } from '../../../source/engine/coach/verdict.js';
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
    even: faults.every(isClose) && kept >= 0.75,
    wasSure,
    stayedSure: wasSure && !gaveUp('wins'),
    gamble: last.numbers.length > 1,
    beatExpected: score > first.best.points / first.numbers.length,
    kept,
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
    f.won && f.halvingWinsMore && hadLuck(f),
  'A lucky round: halving scores more in the long run.': (f) =>
    f.won && 'points' in f.rules && f.halvingScoresMore && hadLuck(f),
  'You got there, and halving would score more on average.': (f) =>
    f.won && 'points' in f.rules && f.halvingScoresMore && !hadLuck(f),
  'Bad luck, though the middle is the safer habit.': (f) =>
    !f.won && f.kept === 1 && f.middleThrowsAwayMore,
  'Mostly bad luck: you gave up very little.': (f) => !f.won && f.kept >= 0.9 && f.kept < 1,
  'Unlucky, but best guesses would have made the win sure.': (f) =>
    !f.won && f.wasSure && f.kept >= 0.9 && f.halvingWinsMore,
  'Not just bad luck: try the middle of what is left.': (f) =>
    !f.won && f.kept < 0.9 && f.halvingWinsMore && !f.costliest.every(isRuledOut),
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
