import { draw, drawFrom } from '../round/random.js';
import { numbersIn } from '../round/range.js';
import type { Rules } from '../round/rules.js';
import { guessesNeeded } from '../round/solver.js';
import { type Unread, unreadText } from '../round/unread.js';
import type { CommandOptions, Game, GameMaker, Mode, Opening } from './mode.js';
import {
  halving,
  type Puzzle,
  type PuzzleKind,
  type PuzzleSet,
  puzzleSets,
  puzzles,
} from './puzzle-sets.js';
import { type Row, rowForWord } from './rows.js';

export type Solved = 'alone' | 'helped';

/** How each puzzle was solved, by its number. */
export type SolvedPuzzles = Readonly<Record<string, Solved>>;

/** Once solved alone, a puzzle stays so. */
export function mergeSolved(known: SolvedPuzzles, fresh: SolvedPuzzles): SolvedPuzzles {
  const alone = Object.entries(known).filter(([, how]) => how === 'alone');
  return { ...known, ...fresh, ...Object.fromEntries(alone) };
}

export function solvedNumbers(solved: SolvedPuzzles): number[] {
  return numbersIn({ min: 1, max: puzzles.length }).filter((number) => solved[number]);
}

export function solvedAlone(solved: SolvedPuzzles): number[] {
  return solvedNumbers(solved).filter((number) => solved[number] === 'alone');
}

export function solvedText(count: number): string {
  return `${count} of ${puzzles.length} puzzles solved`;
}

export const unreadSolvedText = `Puzzles solved: ${unreadText}`;

export const puzzlesIntro = 'Fifteen rounds that only a good plan can win.';

function rulesOf({ twist }: PuzzleKind, max: number, guesses: number | null): Rules {
  return { min: 1, max, guesses, hints: true, twist };
}

function gameOf(name: string, key: string, puzzle: Puzzle, next: GameMaker): Game {
  const { kind, max, guesses, ...lesson } = puzzle;
  const title = `${name}, ${kind.name}`;
  return {
    title,
    row: { list: 'puzzles', key },
    intro: {
      heading: `${title}: 1 to ${max} in ${guesses} guesses`,
      lines: [lesson.tip ? `${kind.rule[0]} ${lesson.tip}` : kind.rule[0]],
    },
    greeting: kind.greeting,
    lesson: { ...lesson, rule: kind.rule },
    rules: rulesOf(kind, max, guesses),
    secretSource: { kind: 'none' },
    hasCoach: true,
    saves: { kind: 'nothing' },
    afterRound: { kind: 'advance', next },
  };
}

function wordFor({ name }: PuzzleSet): string {
  return name.toLowerCase();
}

/** The key of the row that draws from one set, or from them all. */
function randomKeyOf([set, ...others]: readonly PuzzleSet[]): string {
  return set && others.length === 0 ? wordFor(set).charAt(0) : 'r';
}

const halvingPoint = 'Twice as many numbers would take only one more guess.';

/** The puzzle that a seed gives is a promise to players: nothing here may change its draws. */
function randomMaker(sets: readonly PuzzleSet[]): GameMaker {
  return (random) => {
    const [{ kinds }, forKind] = drawFrom(random, sets);
    const [kind, forSize] = drawFrom(forKind, kinds);
    const [max, next] = draw(forSize, { min: 10, max: 100 });
    const guesses = guessesNeeded({ rules: rulesOf(kind, max, null), turns: [] });
    const closing = `No plan is sure to search these ${max} numbers in fewer than ${guesses} guesses.`;
    const puzzle: Puzzle =
      kind === halving
        ? { kind, max, guesses, closing: [halvingPoint], shows: 'counts' }
        : { kind, max, guesses, closing: [closing] };
    return [gameOf('Random puzzle', randomKeyOf(sets), puzzle, randomMaker(sets)), next];
  };
}

/** After the last puzzle come random ones from its set. */
function puzzleMaker(number: number): GameMaker {
  const puzzle = puzzles[number - 1];
  if (!puzzle) return randomMaker(puzzleSets.slice(-1));
  const next: GameMaker = (random) => puzzleMaker(number + 1)(random);
  const game = gameOf(`Puzzle ${number}`, String(number), puzzle, next);
  return (random) => [{ ...game, saves: { kind: 'puzzle', number } }, random];
}

export function openPuzzle(number: number): Opening {
  return { type: 'make-game', make: puzzleMaker(number) };
}

function openRandomPuzzle(sets: readonly PuzzleSet[]): Opening {
  return { type: 'make-game', make: randomMaker(sets) };
}

type PuzzleRow = Row & { readonly action: Opening };

export function numberedRows({ kinds }: PuzzleSet): (PuzzleRow & { readonly puzzle: Puzzle })[] {
  return puzzles.flatMap((puzzle, index) => {
    if (!kinds.includes(puzzle.kind)) return [];
    return { key: String(index + 1), names: [], action: openPuzzle(index + 1), puzzle };
  });
}

export function randomRowOf(set: PuzzleSet): PuzzleRow {
  return { key: randomKeyOf([set]), names: [wordFor(set)], action: openRandomPuzzle([set]) };
}

export const anyKindRow: PuzzleRow = {
  key: randomKeyOf(puzzleSets),
  names: ['random', 'any kind'],
  action: openRandomPuzzle(puzzleSets),
};

const openList: Opening = { type: 'open', place: 'puzzles' };

function openWord({ word }: CommandOptions): Opening | string {
  if (word === undefined) return openList;
  const rows = [...puzzleSets.flatMap(numberedRows), ...puzzleSets.map(randomRowOf), anyKindRow];
  const sets = puzzleSets.map(wordFor).join(', ');
  const ifUnknown = `unknown puzzle "${word}": use 1 to ${puzzles.length}, ${sets} or random`;
  const row = rowForWord(rows, word, ifUnknown);
  return typeof row === 'string' ? row : row.action;
}

function menuDetail(solved: number | Unread): string {
  if (solved === 'unread') return `record ${unreadText}`;
  return solved > 0 ? `${solved} of ${puzzles.length} solved` : 'learn the trick';
}

export const puzzlesMode: Mode = {
  command: {
    names: ['puzzles'],
    alias: 'puzzle',
    word: ['NUMBER', ...puzzleSets.map(wordFor), 'random'].join('|'),
    flags: ['seed', 'coach'],
    summary: 'Fifteen rounds with no luck in them',
    open: openWord,
  },
  menu: {
    key: 'p',
    label: 'Puzzles',
    detail: ({ puzzlesSolved }) => menuDetail(puzzlesSolved),
    opening: openList,
  },
  howToPlay: [
    {
      heading: 'Puzzles',
      lines: [
        'New to the trick? Start here: p on the menu. In a puzzle I pick no number at the start. I always hide on the harder side of your guess, so only a good plan wins. If a guess loses you the win, I tell you at once, and you can enter u to take it back.',
        'Five puzzles teach halving. In the next five you may guess too high only once or twice. In the last five, one hint may be a lie.',
      ],
    },
  ],
};
