import { type Board, openingPosition } from '../round/board.js';
import { outcomeOf } from '../round/round.js';
import { numbersText } from '../round/text.js';
import { canHalve, middleGuess, mostLeftBy } from './best-guess.js';
import { type JudgedTurn, judgeTurns, worstTurns } from './judge.js';
import { bestOdds } from './odds.js';
import { type Remark, remarkOn } from './remarks.js';
import { verdictOn } from './verdict.js';

export type ReviewRow = {
  readonly ordinal: number;
  readonly guess: number;
  readonly remark: Remark;
};

/** What the coach makes of a finished round. */
export type Review = {
  /** One for each guess. */
  readonly rows: readonly ReviewRow[];
  /** Stands for the rows of a long round: its costliest guesses, and a count of the good ones. */
  readonly digest?: { readonly rows: readonly ReviewRow[]; readonly text: string };
  readonly verdict: string;
  /** Follows the verdict, with what no row says. */
  readonly closing?: string;
  /** Puts the row to learn from into a sentence. */
  readonly lesson?: string;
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
  return { ordinal: turn.position.ordinal, guess: turn.guess, remark: remarkOn(turn) };
}

function digestOf(turns: readonly JudgedTurn[], faults: readonly JudgedTurn[]): Review['digest'] {
  if (turns.length <= mostRowsInFull) return undefined;
  const costliest = faults.slice(0, rowsOfADigest);
  return {
    rows: turns.filter((turn) => costliest.includes(turn)).map(rowOf),
    text: `${turns.length - faults.length} of ${turns.length} were best guesses`,
  };
}

function lessonOf({ position, guess, quality }: JudgedTurn): string {
  const name = `Guess ${position.ordinal}`;
  if (quality === 'ruled-out') {
    const result = canHalve(position) ? 'told you nothing' : 'could not win';
    return `${name} was already ruled out, so it ${result}.`;
  }
  const middle = middleGuess(position);
  const most = numbersText(mostLeftBy(position, guess));
  return `${name} could leave ${most}. The middle, ${middle}, leaves ${mostLeftBy(position, middle)} at most.`;
}

function comfortFor({ rules }: Board): string {
  const { worth, numbers } = bestOdds(openingPosition(rules));
  return `You had the best chance there is: ${worth} in ${numbers}.`;
}

export function reviewOf(board: Board): Review {
  const turns = judgeTurns(board);
  const faults = worstTurns(turns);
  const isLost = outcomeOf(board) === 'lost';
  // Close guesses are worth a look only if they may have lost the round.
  const hasLesson = faults.some(({ isClose, cost }) => !isClose || (isLost && cost > 0));
  const worst = hasLesson ? faults[0] : undefined;
  return {
    rows: turns.map(rowOf),
    digest: digestOf(turns, faults),
    verdict: verdictOn(board, turns),
    closing: isLost && faults.length === 0 ? comfortFor(board) : undefined,
    lesson: worst && lessonOf(worst),
    keyOrdinals: worst ? [worst.position.ordinal] : [],
    isPerfect: faults.length === 0,
  };
}
