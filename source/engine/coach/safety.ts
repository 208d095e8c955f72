import { type Board, boardAfter, overshootsLeft } from '../round/board.js';
import { hasLiar, lieFor } from '../round/liar.js';
import { countIn, runsText } from '../round/range.js';
import { isSafe, safeGuesses } from '../round/solver.js';
import type { Advice } from './advice.js';
import type { Remark } from './remarks.js';
import { type Review, remarkLine } from './review.js';

// Against an opponent who dodges there are no odds: a guess keeps the win sure, or it loses the round.

export function adviseSafety(board: Board): Advice {
  const safe = safeGuesses(board);
  const guesses = `Safe guesses: ${runsText(safe) || 'none'}`;
  // A liar's line already has two kinds of number to tell apart.
  return { runs: hasLiar(board) ? [] : safe, lines: [guesses], guesses };
}

function remarkOnSlip(board: Board): Remark {
  const safe = safeGuesses(board);
  const runs = runsText(safe);
  const wasSafe = countIn(safe) === 1 ? `only ${runs} was safe` : `${runs} were safe`;
  return { tone: 'bad', texts: [`unsafe: ${wasSafe}`, wasSafe, `safe: ${runs}`] };
}

function withLie({ tone, texts }: Remark): Remark {
  const [full] = texts;
  const brief = texts.at(-1);
  return { tone, texts: [`${full}; this hint was the lie`, `${brief}; the lie`] };
}

/** What a finished round is told with, beside its board. */
export type Ending = {
  /** The number that the opponent settled on. */
  readonly secret: number;
  readonly wasCoached: boolean;
  readonly lesson?: string;
};

export function reviewSafety(board: Board, { secret, wasCoached, lesson }: Ending): Review {
  const { turns } = board;
  const firstUnsafe = turns.findIndex(
    ({ guess }, index) => !isSafe(boardAfter(board, index), guess),
  );
  const slip = firstUnsafe < 0 ? undefined : firstUnsafe + 1;
  const lie = lieFor(board, secret);

  function remarkAt(ordinal: number): Remark {
    if (slip === undefined || ordinal < slip)
      return { tone: 'good', texts: ['safe guess', 'safe'] };
    if (ordinal === slip) return remarkOnSlip(boardAfter(board, ordinal - 1));
    const isFatal = ordinal === turns.length && overshootsLeft(board) < 0;
    return {
      tone: 'neutral',
      texts: isFatal ? ['one overshoot too many'] : ['too late to win', 'too late'],
    };
  }

  const judged = turns.map(({ guess }, index) => {
    const ordinal = index + 1;
    const remark = ordinal === lie ? withLie(remarkAt(ordinal)) : remarkAt(ordinal);
    return { remark, line: remarkLine(ordinal, guess, remark) };
  });
  const praise = `${wasCoached ? 'Solved with help' : 'No luck in it'}: every guess was safe.`;
  const verdict = slip ? `The win slipped away at guess ${slip}.` : praise;
  return {
    remarks: judged.map(({ remark }) => remark),
    verdict,
    lesson,
    keyOrdinals: [slip, lie].filter((ordinal) => ordinal !== undefined),
    isPerfect: slip === undefined,
    lines: [...judged.map(({ line }) => line), verdict, ...(lesson ? [lesson] : [])],
  };
}
