import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adviseSafety } from '../../../source/engine/coach/safety.js';
import { puzzlesMode } from '../../../source/engine/modes/puzzles.js';
import { seedRandom } from '../../../source/engine/round/random.js';
import { numbersIn, rangesText } from '../../../source/engine/round/range.js';
import { newRound, outcomeOf, withGuess } from '../../../source/engine/round/round.js';
import { candidatesOf, guessesNeeded } from '../../../source/engine/round/solver.js';
import { boardOf, gameOf, puzzleNumbers, safeOnes } from '../../support/puzzles.js';

function playOut({ rules }, seed, pick) {
  let round = newRound(rules, { kind: 'dodging', seed });
  while (!outcomeOf(round.board)) round = withGuess(round, pick(round.board));
  return round;
}

function middle(board) {
  const left = candidatesOf(board).all.flatMap(numbersIn);
  return left[Math.floor((left.length - 1) / 2)];
}

const positions = readFileSync(new URL('../../samples/puzzles.tsv', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => /^\d/.test(line))
  .map((line) => line.split('\t'));

test.each(positions)('puzzle %s after %s', (number, said, possible, needed, safe) => {
  const board = boardOf(Number(number), said);
  expect(rangesText(candidatesOf(board).all)).toBe(possible.replaceAll(',', ', '));
  expect(guessesNeeded(board)).toBe(Number(needed));
  expect(adviseSafety(board).lines).toEqual([`Safe guesses: ${safe}`]);
});

test.each(puzzleNumbers)(
  'puzzle %i has just enough guesses: safe ones win, and one unsafe one loses',
  (number) => {
    const game = gameOf(number);
    expect(guessesNeeded({ rules: game.rules, turns: [] })).toBe(game.rules.guesses);
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (seed, choice) => {
        const anyOf = (guesses) => guesses[choice % guesses.length];
        expect(outcomeOf(playOut(game, seed, (board) => anyOf(safeOnes(board))).board)).toBe('won');

        let hasSlipped = false;
        const { board } = playOut(game, seed, (before) => {
          const safe = safeOnes(before);
          const unsafe = numbersIn(game.rules).filter((guess) => !safe.includes(guess));
          const slipsNow = !hasSlipped && unsafe.length > 0 && before.turns.length >= seed % 2;
          hasSlipped ||= slipsNow;
          return slipsNow ? anyOf(unsafe) : (anyOf(safe) ?? middle(before));
        });
        expect([hasSlipped, outcomeOf(board)]).toEqual([true, 'lost']);
      }),
      { numRuns: 8 },
    );
  },
);

test('guessing the middle loses puzzles 7 to 10 and 12 to 15', () => {
  const losses = puzzleNumbers.filter(
    (number) => outcomeOf(playOut(gameOf(number), 1, middle).board) === 'lost',
  );
  expect(losses).toEqual([7, 8, 9, 10, 12, 13, 14, 15]);
});

const openWord = (word) => puzzlesMode.command.open({ word });

test('a random puzzle is of any kind, with 10 to 100 numbers and just enough guesses', () => {
  const drawn = numbersIn({ min: 1, max: 300 }).map(
    (seed) => openWord('random').make(seedRandom(String(seed)))[0],
  );
  const sizes = drawn.map(({ rules }) => rules.max);
  expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([10, 100]);
  expect(new Set(drawn.map(({ rules }) => JSON.stringify(rules.twist))).size).toBe(4);
  for (const { rules, saves } of drawn) {
    expect([rules.guesses, saves.kind]).toEqual([guessesNeeded({ rules, turns: [] }), 'nothing']);
  }
});

test('nothing that a puzzle says could be taken for a hint or a prompt', () => {
  const said = puzzleNumbers
    .map(gameOf)
    .flatMap(({ intro, lesson }) => [intro.heading, ...intro.lines, lesson.closing]);
  expect(said.filter((line) => /higher|lower|Pick a number|^You /.test(line))).toEqual([]);
});

test.each(['Halving', 'Overshoot', 'Liar'])('random %s puzzles go on with their kind', (name) => {
  let [game, random] = openWord(name).make(seedRandom('a'));
  const sizes = new Set();
  for (let round = 0; round < 12; round++) {
    expect(game.title).toBe(`Random puzzle, ${name}`);
    expect(game.lesson.shows).toBe(name === 'Halving' ? 'counts' : undefined);
    sizes.add(game.rules.max);
    [game, random] = game.afterRound.next(random);
  }
  expect(sizes.size).toBeGreaterThan(6);
});
