import fc from 'fast-check';
import { expect, test } from 'vitest';
import { qualityOf } from '../../../source/engine/coach/best-guess.js';
import { judgeTurns } from '../../../source/engine/coach/judge.js';
import { bestOdds, oddsWith } from '../../../source/engine/coach/odds.js';
import { reviewOf } from '../../../source/engine/coach/review.js';
import { verdicts } from '../../../source/engine/coach/verdict.js';
import { numbersLeft } from '../../../source/engine/round/board.js';
import { outcomeOf } from '../../../source/engine/round/round.js';
import { pointsFor } from '../../../source/engine/round/scoring.js';
import { anyPlayedRound } from '../../support/rounds.js';

const chance = ({ worth, numbers }) => worth / numbers;

function figuresOf(board) {
  const { rules } = board;
  const turns = judgeTurns(board);
  const odds = turns.map(({ position, guess }) => ({
    best: chance(bestOdds(position)),
    kept: chance(oddsWith(position, guess)),
  }));
  const costs = odds.map(({ best, kept }) => best - kept);
  const costliest = turns.filter((_, index) => costs[index] > Math.max(...costs) - 1e-9);
  return {
    rules,
    costliest,
    won: outcomeOf(board) === 'won',
    perfect: turns.every(({ position, guess }) => qualityOf(position, guess) === 'best'),
    even: turns.every(({ judgement }) => judgement !== 'lopsided' && judgement !== 'ruledOut'),
    kept: odds.reduce((share, { best, kept }) => (share * kept) / best, 1),
    sure: odds[0].best === 1,
    gamble: numbersLeft(turns.at(-1).position) > 1,
    slow: 2 ** (turns.length - 1) > rules.max,
    surplus: rules.points && pointsFor(rules.points, turns.length) - odds[0].best,
  };
}

const wasRuledOut = ({ judgement }) => judgement === 'ruledOut';

const hadLuck = (f) => (f.rules.points ? f.surplus > 0 : f.gamble || !f.sure || f.kept < 1);

/** What has to be so for each sentence to be true. */
const claims = {
  oneShot: (f) => f.rules.guesses === 1,
  allSkill: (f) => f.won && f.perfect && f.sure && !f.gamble,
  perfectAndLucky: (f) =>
    f.won && f.perfect && (f.rules.points ? f.surplus > 0 : !f.sure || f.gamble),
  perfectButUnlucky: (f) => !f.won && f.perfect,
  perfectForFewPoints: (f) => f.won && f.perfect && f.surplus <= 0,
  close: (f) => f.won && f.even,
  closeAndLucky: (f) => f.won && f.even && hadLuck(f),
  slow: (f) => f.won && f.slow,
  loose: (f) => f.won && !f.perfect,
  looseAndLucky: (f) => f.won && !f.perfect && hadLuck(f),
  luckyWin: (f) => f.won && f.kept < 1,
  luckyPoints: (f) => f.won && f.kept < 1 && f.surplus > 0,
  fewPoints: (f) => f.won && f.kept < 1 && f.surplus <= 0,
  unlucky: (f) => !f.won && !f.perfect && f.kept === 1,
  mostlyUnlucky: (f) => !f.won && f.kept >= 0.9,
  sureWinSlipped: (f) => !f.won && f.sure && f.kept >= 0.9,
  careless: (f) => !f.won && f.kept < 0.9 && !f.costliest.every(wasRuledOut),
  wasteful: (f) => f.costliest.some(wasRuledOut),
  blindAndSure: (f) => f.won && f.perfect && f.sure,
  blindAndLucky: (f) => f.won && f.perfect && !f.sure,
  blindAndUnlucky: (f) => !f.won && f.perfect,
  blindWithSpare: (f) => f.won && f.sure && f.kept === 1,
  blindLuckyRepeat: (f) => f.won && f.kept < 1,
  blindCareless: (f) => !f.won && f.kept < 1,
};

test('every verdict is true of the figures, and the takeaway is the guess that cost most', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyPlayedRound, ({ board }) => {
      const { verdict, keyOrdinals } = reviewOf(board);
      const name = Object.keys(verdicts).find((each) => verdicts[each] === verdict);
      const figures = figuresOf(board);
      seen.add(name);
      expect(claims[name](figures), verdict).toBe(true);
      const costliest = figures.costliest.map(({ position }) => position.ordinal);
      expect(costliest).toEqual(expect.arrayContaining(keyOrdinals));
    }),
    { numRuns: 5000 },
  );
  expect([...seen].sort()).toEqual(Object.keys(verdicts).sort());
});
