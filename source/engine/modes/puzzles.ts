import { parseWholeNumber, wordOf } from '../round/entry.js';
import { accepted, type Parsed, refused } from '../round/parsed.js';
import { draw, drawFrom, type Random } from '../round/random.js';
import type { Rules } from '../round/rules.js';
import { guessesNeeded } from '../round/solver.js';
import type { CommandOptions, Game, GameMaker, Mode, Opening } from './mode.js';
import { type Puzzle, type PuzzleKind, puzzleSets, puzzles } from './puzzle-sets.js';

export const noSecretText = 'No secret: the host dodges while it can.';

function rulesOf({ twist }: PuzzleKind, max: number, guesses: number | null): Rules {
  return { min: 1, max, guesses, hints: true, twist };
}

function gameOf(title: string, puzzle: Puzzle, next: GameMaker): Game {
  const { kind, max, guesses, opening, closing } = puzzle;
  return {
    title,
    intro: {
      heading: `${title}, ${kind.name}: 1 to ${max} in ${guesses} guesses`,
      lines: [opening, noSecretText],
    },
    lessons: { won: closing, lost: kind.nudge },
    rules: rulesOf(kind, max, guesses),
    secretSource: { kind: 'none' },
    hasCoach: true,
    saves: { kind: 'nothing' },
    afterRound: { kind: 'advance', next },
  };
}

/** The puzzle that a seed gives is a promise to players: nothing here may change its output. */
function makeRandomPuzzle(random: Random): [Game, Random] {
  const [{ kinds }, forKind] = drawFrom(random, puzzleSets);
  const [kind, forSize] = drawFrom(forKind, kinds);
  const [max, next] = draw(forSize, { min: 10, max: 100 });
  const guesses = guessesNeeded({ rules: rulesOf(kind, max, null), turns: [] });
  const puzzle = { kind, max, guesses, opening: kind.rule };
  return [gameOf('Random puzzle', puzzle, makeRandomPuzzle), next];
}

/** Past the last puzzle there are always random ones. */
function puzzleMaker(number: number): GameMaker {
  const puzzle = puzzles[number - 1];
  if (!puzzle) return makeRandomPuzzle;
  const game = gameOf(`Puzzle ${number}`, puzzle, (random) => puzzleMaker(number + 1)(random));
  return (random) => [{ ...game, saves: { kind: 'puzzle', number } }, random];
}

export function openPuzzle(number: number): Opening {
  return { type: 'make-game', make: puzzleMaker(number) };
}

export const openRandomPuzzle: Opening = { type: 'make-game', make: makeRandomPuzzle };

/** By number, or `random`. */
export function findPuzzle(text: string): Opening | undefined {
  if (wordOf(text) === 'random') return openRandomPuzzle;
  const number = parseWholeNumber(text) ?? 0;
  return puzzles[number - 1] && openPuzzle(number);
}

const openList: Opening = { type: 'open', place: 'puzzles' };

function openWord({ word }: CommandOptions): Parsed<Opening> {
  const opening = word === undefined ? openList : findPuzzle(word);
  if (opening) return accepted(opening);
  return refused(`unknown puzzle "${word}": use 1 to ${puzzles.length} or random`);
}

export const puzzlesMode: Mode = {
  command: {
    names: ['puzzles'],
    word: 'NUMBER|random',
    flags: ['seed', 'coach'],
    summary: 'Fifteen rounds with no luck in them',
    open: openWord,
  },
  menu: {
    key: 'p',
    label: 'Puzzles',
    detail: ({ puzzlesSolved }) =>
      puzzlesSolved > 0 ? `${puzzlesSolved} of ${puzzles.length} solved` : 'learn the trick',
    opening: openList,
  },
  howToPlay: [
    {
      heading: 'Puzzles',
      lines: [
        'New to the trick? Start here: p on the menu, or guess puzzles. The host holds no secret and dodges while it fairly can, so a sure plan always wins and luck never does. Five puzzles teach halving; in five more, guessing too high is rationed; in the last five, one hint may be a lie.',
      ],
    },
  ],
};
