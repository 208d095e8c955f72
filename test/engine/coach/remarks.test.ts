import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewOf } from '../../../source/engine/coach/review.js';
import { reviewSafety } from '../../../source/engine/coach/safety.js';
import { classic } from '../../../source/engine/modes/classic.js';
import { newRound, replay, reveal, withGuess } from '../../../source/engine/round/round.js';
import { gameOf, puzzleNumbers } from '../../support/puzzles.js';

/** How a short wording may begin, for each tone. */
const openings = {
  good: /^(best guess|as good as the middle|safe\b)/,
  neutral: /^(close|last guess|lucky hit|too late|one overshoot too many)/,
  doubtful: /^(lopsided|lucky hit)/,
  bad: /^(unsafe|already ruled out)/,
};

function expectJudgements({ rows }) {
  for (const { tone, texts } of rows.map(({ remark }) => remark)) {
    for (const text of texts.slice(1)) expect(text).toMatch(openings[tone]);
  }
}

const entries = fc.array(fc.noBias(fc.nat()), { minLength: 14 });

test('every short remark on a round keeps its judgement', () => {
  fc.assert(
    fc.property(entries, (picks) => {
      const [secret, ...made] = picks.map((pick) => 1 + (pick % 100));
      expectJudgements(reviewOf(replay(classic.rules, secret, made)));
    }),
  );
});

test('every short remark on a puzzle keeps its judgement', () => {
  fc.assert(
    fc.property(fc.constantFrom(...puzzleNumbers), fc.nat(), entries, (number, seed, picks) => {
      const { rules } = gameOf(number);
      const round = picks
        .map((pick) => 1 + (pick % rules.max))
        .reduce(withGuess, newRound(rules, { kind: 'dodging', seed }));
      expectJudgements(reviewSafety(round.board, { secret: reveal(round), wasCoached: false }));
    }),
  );
});
