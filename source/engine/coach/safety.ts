import { type Board, boardAfter, guessesLeft } from '../round/board.js';
import { countIn, runsText } from '../round/range.js';
import { outcomeOf } from '../round/round.js';
import { candidatesOf, guessesNeeded, safeGuesses, variantOf } from '../round/solver.js';
import type { Advice } from './advice.js';
import type { Remark, Review } from './review.js';
import type { Revelation } from './twists/commentary.js';
import { commentaryOn } from './twists/table.js';

// This is the coach for puzzles. Against an opponent who dodges there are no odds: a guess is safe
// if it keeps the win sure, and the first one that does not is the slip.

/** The guess that gave up a sure win. */
export type Slip = {
  readonly ordinal: number;
  /** Why the win is gone, as words to follow "That guess". They never give away a safe guess. */
  readonly reason: string;
};

function reasonFor(after: Board): string {
  return guessesLeft(after) > 0
    ? commentaryOn(after).shortfall(after)
    : 'missed the one number left.';
}

/** Finds the first unsafe guess. This makes sense only against the dodging opponent. */
export function slipOn(board: Board): Slip | undefined {
  const after = board.turns
    .map((_, index) => boardAfter(board, index + 1))
    .find((each) => outcomeOf(each) !== 'won' && guessesNeeded(each) > guessesLeft(each));
  return after && { ordinal: after.turns.length, reason: reasonFor(after) };
}

export function slipText({ ordinal, reason }: Slip): string {
  return `You can't win from here: guess ${ordinal} ${reason}`;
}

export function adviseSafety(board: Board): Advice {
  const safe = safeGuesses(board);
  const guesses = `Safe guesses: ${runsText(safe) || 'none'}`;
  // Safe guesses are not marked on a line that already marks the numbers that need a lie.
  const runs = candidatesOf(board).doubtful.length > 0 ? [] : safe;
  const method = safe.length > 0 ? commentaryOn(board).method?.(board) : undefined;
  return { runs, lines: [guesses], note: method ? [[guesses], [method]] : [[guesses]], method };
}

function remarkOnSlip(board: Board): Remark {
  const safe = safeGuesses(board);
  const runs = runsText(safe);
  const wasSafe = countIn(safe) === 1 ? `only ${runs} was safe` : `${runs} were safe`;
  return { tone: 'bad', texts: [`unsafe: ${wasSafe}`, `unsafe: try ${runs}`, 'unsafe'] };
}

function withRevelation({ tone, texts }: Remark, { full, brief }: Revelation): Remark {
  return { tone, texts: [`${texts[0]}; ${full}`, ...texts.map((text) => `${text}; ${brief}`)] };
}

/** What the review of a puzzle needs to know besides its board. */
type Ending = {
  /** The number that the opponent settled on. */
  readonly secret: number;
  readonly wasCoached: boolean;
  readonly hasTakenBack?: boolean;
  /** The puzzle's own sentence about what a win has shown. */
  readonly closing?: string;
};

function praiseFor({ wasCoached, hasTakenBack }: Ending): string {
  if (hasTakenBack) return 'Solved with help: you took back a slip.';
  return `${wasCoached ? 'Solved with help' : 'No luck in it'}: every guess was safe.`;
}

export function reviewSafety(board: Board, ending: Ending): Review {
  const { turns } = board;
  const slip = slipOn(board);
  const commentary = commentaryOn(board);
  const revelation = commentary.revelation?.(board, ending.secret);

  function remarkAt(ordinal: number): Remark {
    if (!slip || ordinal < slip.ordinal) return { tone: 'good', texts: ['safe guess', 'safe'] };
    if (ordinal === slip.ordinal) return remarkOnSlip(boardAfter(board, ordinal - 1));
    const endedIt = ordinal === turns.length && variantOf(board).isLostEarly(board);
    const loss = endedIt && commentary.earlyLoss;
    return { tone: 'neutral', texts: loss ? [loss] : ['too late to win', 'too late'] };
  }

  const rows = turns.map(({ guess }, index) => {
    const ordinal = index + 1;
    const remark =
      ordinal === revelation?.ordinal
        ? withRevelation(remarkAt(ordinal), revelation)
        : remarkAt(ordinal);
    return { ordinal, guess, remark };
  });
  return {
    rows,
    verdict: slip ? `The win slipped away at guess ${slip.ordinal}.` : praiseFor(ending),
    closing: slip ? `That guess ${slip.reason}` : ending.closing,
    keyOrdinals: [slip?.ordinal, revelation?.ordinal].filter((ordinal) => ordinal !== undefined),
    isPerfect: !slip,
  };
}
