import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withTurn } from '../../../source/engine/round/board.js';
import { countIn, numbersIn } from '../../../source/engine/round/range.js';
import { newRound, outcomeOf, withGuess } from '../../../source/engine/round/round.js';
import { candidatesOf, fairHints, guessesNeeded } from '../../../source/engine/round/solver.js';
import { factsOfTurns, isRuledOut } from '../../support/play-out.js';
import { gameOf, puzzleNumbers, safeOnes } from '../../support/puzzles.js';
import { anyPlayedRound } from '../../support/rounds.js';
import { stepsOf } from '../../support/steps.js';

// The claims that the rows here match, in reasons and remarks, are held against play. A digit or one
// of `claimWords` that no row accounts for fails too. A claim in other words does not: only
// `reasons.test.ts`, which pins the wordings, would show it. Verdicts are in `verdict.test.ts`.

const claimWords =
  /\d|often|quick|slow|soon|sure|most|more|fewer|less|step|as good|same|enough|need|always|average/i;

/** `claims` pairs a pattern with what must be so, given the facts and the pattern's groups. */
function expectTrue(text, claims, facts, used) {
  let rest = text;
  for (const [pattern, holds] of claims) {
    const found = pattern.exec(rest);
    if (!found) continue;
    const groups = found.slice(1).map((group) => (/^\d+$/.test(group) ? Number(group) : group));
    if (!holds(facts, ...groups)) expect.fail(`"${found[0]}" is false in "${text}"`);
    rest = rest.replace(pattern, '');
    used.add(pattern);
  }
  if (claimWords.test(rest)) expect.fail(`"${rest}" is unchecked in "${text}"`);
}

const unusedOf = (claims, used) =>
  claims.map(([pattern]) => pattern).filter((each) => !used.has(each));

const isAsGood = (a, b) =>
  a.wins === b.wins && a.guessesToWin === b.guessesToWin && a.points === b.points;
const spans = (f, min, max) => f.numbers[0] === min && f.numbers.at(-1) === max;
const areAllAsGood = (f) => f.numbers.every((each) => isAsGood(f.play(each), f.own));

const claimsOfAGuess = [
  [
    /\n(.*), (?:like|vs) (.*)/,
    (f, own, best) => `${own}` === f.own.chain && `${best}` === f.best.chain,
  ],
  [/as (?:quick|good) as the middle/, (f) => isAsGood(f.own, f.best)],
  [/with no extra step/, (f) => f.own.steps === f.best.steps],
  [/one step more than the middle/, (f) => f.own.steps === f.best.steps + 1],
  [/could leave (\d+) number/, (f, most) => most === f.own.most],
  [/left only (\d+),/, (f, count) => count === f.left.length],
  [/but lucky/, (f) => f.left.length < f.best.most],
  [/the middle only (\d+)/, (f, most) => most === f.best.most && most < f.own.most],
  [
    /middle, (\d+), leaves (\d+) at most/,
    (f, middle, most) => middle === f.middle && most === f.best.most,
  ],
  [
    /middle, (\d+), leaves at most (\d+)/,
    (f, middle, most) => middle === f.middle && most === f.best.most,
  ],
  [/middle was (\d+)/, (f, middle) => middle === f.middle],
  [/split the (\d+) numbers/, (f, count) => count === f.numbers.length],
  [
    /as evenly as can be|most even split/,
    (f) => f.numbers.every((each) => f.play(each).most >= f.own.most),
  ],
  [/no hint could leave more than (\d+)/, (f, most) => most === f.own.most],
  [/leaves (\d+) numbers? at most/, (f, most) => most === f.own.most],
  [/the only number left, so it was sure/, (f) => f.numbers.length === 1 && f.own.wins === 1],
  [
    /any of the (\d+) [a-z ]+ was as good/,
    (f, count) => count === f.numbers.length && areAllAsGood(f),
  ],
  [/had the same/, areAllAsGood],
  [/1 in (\d+)/, (f, count) => count === f.numbers.length && !isRuledOut(f)],
  [
    /the (\d+) numbers from (\d+) to (\d+)/,
    (f, count, ...ends) => count === f.numbers.length && spans(f, ...ends),
  ],
  [/only (\d+) to (\d+) were left/, spans],
  [/only (\d+) was left/, (f, only) => spans(f, only, only)],
  [/(\d+) could not win/, (f, guess) => guess === f.guess && isRuledOut(f)],
  [/told you nothing|ruled out/, (f) => f.left.length === f.numbers.length],
  [
    /tried (\d+) before, with (\d+)/,
    (f, guess, count) => guess === f.guess && isRuledOut(f) && count === f.numbers.length,
  ],
];

test('the claims about a guess hold when its round is played out', () => {
  const used = new Set();
  fc.assert(
    fc.property(anyPlayedRound, (round) => {
      const { steps } = stepsOf(round);
      const turns = factsOfTurns(round);
      for (const [index, { note, remark }] of steps.entries()) {
        for (const text of [...note.lines[0], ...remark.texts]) {
          expectTrue(text, claimsOfAGuess, turns[index], used);
        }
      }
    }),
    { numRuns: 1500 },
  );
  expect(unusedOf(claimsOfAGuess, used)).toEqual([]);
});

// `solver.test.ts` holds the guesses that a board needs against an exhaustive search.
const claimsInAPuzzle = [
  [/^Safe/, (f) => f.needs.every((needed) => needed <= f.left)],
  [/^Unsafe/, (f) => f.wasSure && f.needs.some((needed) => needed > f.left)],
  [/^Too late/, (f) => !f.wasSure],
  [/had (?:only )?(\d+) guess(?:es)? left/, (f, left) => left === f.left],
  [/had no guess left/, (f) => f.left === 0],
  [
    /enough for either hint/,
    (f) => f.hints.every(({ answer, needed }) => f.pictureGives(answer, needed)),
  ],
  [
    /"(\w+)" would need (\d+)/,
    (f, answer, needed) => needed > f.left && f.pictureGives(answer, needed),
  ],
  [
    /(\d+) numbers? would need (\d+)/,
    (f, count, needed) => count === f.numbersBefore && needed === guessesNeeded(f.after),
  ],
  [/already ruled out/, (f) => countIn(candidatesOf(f.after).all) === f.numbersBefore],
  [/the only number left/, (f) => f.numbersBefore === 1],
  [/loses at once/, (f) => outcomeOf(f.after) === 'lost'],
];

function factsOfStep({ board, guess, split }, turn) {
  const left = board.rules.guesses - board.turns.length - 1;
  const hints = fairHints(board, guess);
  return {
    left,
    hints,
    needs: hints.map(({ needed }) => needed),
    wasSure: guessesNeeded(board) <= left + 1,
    numbersBefore: countIn(candidatesOf(board).all),
    after: withTurn(board, turn),
    pictureGives: (answer, needed) =>
      split[answer].every((text) => text.includes(` ${needed} guess`)),
  };
}

/** The first guesses are safe ones, and the rest are any at all. */
function playedPuzzle(number, seed, safeOnesFirst, picks) {
  let round = newRound(gameOf(number).rules, { kind: 'dodging', seed });
  for (const [index, pick] of picks.entries()) {
    if (outcomeOf(round.board)) break;
    const choices = index < safeOnesFirst ? safeOnes(round.board) : numbersIn(round.board.rules);
    round = withGuess(round, choices[pick % choices.length]);
  }
  return round;
}

test("the claims about a puzzle's guess hold, and its picture shows the same count", () => {
  const used = new Set();
  const picks = fc.array(fc.noBias(fc.nat()), { minLength: 14, maxLength: 14 });
  const anyPuzzle = fc.tuple(fc.constantFrom(...puzzleNumbers), fc.nat(), fc.nat(10), picks);
  fc.assert(
    fc.property(anyPuzzle, (draws) => {
      const round = playedPuzzle(...draws);
      for (const [index, step] of stepsOf(round).steps.entries()) {
        const facts = factsOfStep(step, round.board.turns[index]);
        for (const text of step.note.lines[0]) expectTrue(text, claimsInAPuzzle, facts, used);
      }
    }),
    { numRuns: 400 },
  );
  expect(unusedOf(claimsInAPuzzle, used)).toEqual([]);
});
