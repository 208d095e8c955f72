import { type Board, numbersLeft, openingPosition } from '../round/board.js';
import { outcomeOf } from '../round/round.js';
import { numbersText, ordinalText, startingWith, type Wordings } from '../round/text.js';
import { canHalve, middleGuess, mostLeftBy, mostLeftByMiddle } from './best-guess.js';
import {
  gradeOf,
  type JudgedTurn,
  type Judgement,
  judgeTurns,
  wasLucky,
  worstTurns,
} from './judge.js';
import { bestOdds } from './odds.js';
import { verdictOn } from './verdict.js';

// The review of a round that had luck in it: a remark on each guess, a verdict, and the guess to
// learn from. Puzzles have no luck, and `safety.ts` reviews them.

export type Tone = 'good' | 'neutral' | 'doubtful' | 'bad';

/** A judgement of one guess. Even its shortest wording must give that judgement. */
export type Remark = { readonly tone: Tone; readonly texts: Wordings };

/** Compares a guess with the middle by the numbers that each could leave, which anyone can check. */
function comparisons({ position, guess }: JudgedTurn): Wordings {
  const middle = middleGuess(position);
  const own = `could leave ${numbersText(mostLeftBy(position, guess))}`;
  return [
    `${own}; the middle, ${middle}, leaves at most ${mostLeftByMiddle(position)}`,
    `${own}; middle was ${middle}`,
  ];
}

function remarkOnBest({ position, answer }: JudgedTurn, praise: Wordings): Remark {
  if (answer !== 'correct') return { tone: 'good', texts: praise };
  const chance = `1 in ${numbersLeft(position)}`;
  return {
    tone: 'good',
    texts: [`${praise[0]}, and a ${chance} hit`, `best guess, ${chance}`, 'best guess'],
  };
}

function remarkOnCostly(turn: JudgedTurn, tone: Tone, ifMissed: Wordings): Remark {
  if (turn.answer !== 'correct') return { tone, texts: ifMissed };
  const hit = `lucky hit, 1 in ${numbersLeft(turn.position)}`;
  return { tone, texts: [`${hit}: ${comparisons(turn)[0]}`, hit, 'lucky hit'] };
}

const remarks: Record<Judgement, (turn: JudgedTurn) => Remark> = {
  onlyNumber: () => ({ tone: 'good', texts: ['best guess'] }),
  lastGamble: ({ position }) => ({
    tone: 'neutral',
    texts: [`last guess, 1 in ${numbersLeft(position)}`, 'last guess'],
  }),
  untried: (turn) => remarkOnBest(turn, ['best guess']),
  middle: (turn) => remarkOnBest(turn, ['best guess']),
  besideMiddle: (turn) =>
    remarkOnBest(turn, [
      'best guess, as good as the middle',
      'as good as the middle',
      'best guess',
    ]),
  close: (turn) =>
    remarkOnCostly(turn, 'neutral', [
      ...startingWith('close: ', comparisons(turn)),
      'close to the best',
    ]),
  lopsided: (turn) =>
    remarkOnCostly(turn, 'doubtful', [
      ...startingWith('lopsided: ', comparisons(turn)),
      wasLucky(turn) ? 'lopsided, but lucky' : `lopsided; middle was ${middleGuess(turn.position)}`,
      'lopsided',
    ]),
  ruledOut: () => ({ tone: 'bad', texts: ['already ruled out'] }),
};

type ReviewRow = {
  readonly ordinal: number;
  readonly guess: number;
  readonly remark: Remark;
};

export type Review = {
  readonly rows: readonly ReviewRow[];
  /** A long round shows only its costliest guesses, and a count of the good ones. */
  readonly digest?: { readonly rows: readonly ReviewRow[]; readonly text: string };
  readonly verdict: string;
  /** The words that follow the verdict. */
  readonly closing?: Wordings;
  /** Words about the guess that there is most to learn from. */
  readonly takeaway?: Wordings;
  /** The guesses that stay in view when not all of them fit. */
  readonly keyOrdinals: readonly number[];
  readonly isPerfect: boolean;
};

const mostRowsInFull = 7;
const rowsOfADigest = 3;

export function rowTexts({ ordinal, guess, remark }: ReviewRow): string[] {
  return remark.texts.map((text) => `Guess ${ordinal}, ${guess}: ${text}`);
}

function rowOf(turn: JudgedTurn): ReviewRow {
  return {
    ordinal: turn.position.ordinal,
    guess: turn.guess,
    remark: remarks[turn.judgement](turn),
  };
}

function digestOf(turns: readonly JudgedTurn[], faults: readonly JudgedTurn[]): Review['digest'] {
  if (turns.length <= mostRowsInFull) return undefined;
  const costliest = faults.slice(0, rowsOfADigest);
  return {
    rows: turns.filter((turn) => costliest.includes(turn)).map(rowOf),
    text: `${turns.length - faults.length} of ${turns.length} were best guesses`,
  };
}

function takeawayOf({ position, guess, judgement }: JudgedTurn): Wordings {
  const name = `Your ${ordinalText(position.ordinal)} guess`;
  if (judgement === 'ruledOut') {
    const result = canHalve(position) ? 'told you nothing' : 'could not win';
    return [`${name} was already ruled out, so it ${result}.`];
  }
  const middle = middleGuess(position);
  const most = numbersText(mostLeftBy(position, guess));
  const sentences = [
    `${name} could leave ${most}.`,
    `The middle, ${middle}, leaves ${mostLeftByMiddle(position)} at most.`,
  ];
  // Where they cannot share a row, each sentence has its own.
  return [sentences.join(' '), sentences.join('\n')];
}

function perfectLossText({ rules }: Board): string {
  const { worth, numbers } = bestOdds(openingPosition(rules));
  return `You had the best chance there is: ${worth} in ${numbers}.`;
}

export function reviewOf(board: Board): Review {
  const turns = judgeTurns(board);
  const faults = worstTurns(turns);
  const grade = gradeOf(turns);
  const isPerfect = grade === 'perfect';
  const isLost = outcomeOf(board) === 'lost';
  // Even play is worth a look only if it may have lost the round.
  const isWorthALook = grade !== 'even' || (isLost && faults.some(({ cost }) => cost > 0));
  const worst = isWorthALook ? faults[0] : undefined;
  return {
    rows: turns.map(rowOf),
    digest: digestOf(turns, faults),
    verdict: verdictOn(board, turns, grade),
    closing: isLost && isPerfect ? [perfectLossText(board)] : undefined,
    takeaway: worst && takeawayOf(worst),
    keyOrdinals: worst ? [worst.position.ordinal] : [],
    isPerfect,
  };
}
