import { type Board, boardAfter, guessesLeft } from '../round/board.js';
import { countIn, numbersIn, rangesText } from '../round/range.js';
import { outcomeOf } from '../round/round.js';
import { candidatesOf, guessesNeeded, safeGuesses, variantOf } from '../round/solver.js';
import { guessesText, ordinalText, startingWith, type Wordings } from '../round/text.js';
import type { Advice } from './advice.js';
import type { Remark, Review } from './review.js';
import type { Revelation } from './twists/commentary.js';
import { commentaryOn } from './twists/table.js';

// This is the coach for puzzles. Against an opponent who dodges there are no odds: a guess is safe
// if it keeps the win sure, and the first one that does not is the slip.

/** Finds the ordinal of the slip. This makes sense only against the dodging opponent. */
export function slipOn(board: Board): number | undefined {
  return board.turns
    .map((_, index) => boardAfter(board, index + 1))
    .find((each) => outcomeOf(each) !== 'won' && guessesNeeded(each) > guessesLeft(each))?.turns
    .length;
}

/** In play the reason describes the board as it is now. The review describes it just after the slip. */
const tenses = {
  now: { left: (count: number) => `${count} numbers are left`, it: 'It', have: 'have' },
  past: {
    left: (count: number) => `That guess left ${count} numbers`,
    it: 'After that guess it',
    have: 'had',
  },
};

const mostNamed = 4;

/** Why a round that goes on cannot be won. It never gives away a safe guess. */
function reasonOn(board: Board, { left, it, have }: typeof tenses.now): Wordings {
  const numbers = candidatesOf(board).all.flatMap(numbersIn);
  const count = left(numbers.length);
  if (guessesLeft(board) > 1)
    return startingWith(`${count}. `, commentaryOn(board).shortfall(board));
  const named = `${it} could be ${numbers.slice(0, -1).join(', ')} or ${numbers.at(-1)}`;
  return [`${numbers.length > mostNamed ? count : named}, and you ${have} only one guess.`];
}

export function slipTexts(board: Board): Wordings {
  return startingWith("You can't win now. ", reasonOn(board, tenses.now));
}

/** Says why the slip got the hint that it did. */
export function hidingText(board: Board): string {
  return `I hid on ${commentaryOn(board).hidingSide}`;
}

function pastSlipTexts(after: Board): Wordings {
  if (!outcomeOf(after)) return reasonOn(after, tenses.past);
  return guessesLeft(after) > 0
    ? [`That guess was ${commentaryOn(after).earlyLoss}.`]
    : ['That guess missed the one number left.'];
}

export function adviseSafety(board: Board, verb: 'is' | 'was' = 'is'): Advice {
  const safe = safeGuesses(board);
  const line = `Safe guesses: ${rangesText(safe) || 'none'}`;
  // `Safe guesses: 7` reads as a count, so only programs get that.
  const guesses = countIn(safe) === 1 ? `Only guessing ${rangesText(safe)} ${verb} safe` : line;
  // The Liar's doubtful numbers are already in brackets, and two kinds would be hard to read.
  const ranges = candidatesOf(board).doubtful.length > 0 ? [] : safe;
  const method = safe.length > 0 ? commentaryOn(board).method?.(board) : undefined;
  return { ranges, lines: [line], note: method ? [[guesses], [method]] : [[guesses]], method };
}

function remarkOnSlip(board: Board): Remark {
  const safe = safeGuesses(board);
  const ranges = rangesText(safe);
  const wasSafe = countIn(safe) === 1 ? `only guessing ${ranges} was safe` : `${ranges} were safe`;
  return { tone: 'bad', texts: [`unsafe: ${wasSafe}`, `unsafe: try ${ranges}`, 'unsafe'] };
}

function withRevelation({ tone, texts }: Remark, { full, brief }: Revelation): Remark {
  return { tone, texts: [`${texts[0]}; ${full}`, ...texts.map((text) => `${text}; ${brief}`)] };
}

/** What the review of a puzzle needs to know besides its board. */
export type Ending = {
  /** The number that the opponent settled on. */
  readonly secret: number;
  readonly wasCoached: boolean;
  readonly hasTakenBack?: boolean;
  /** The puzzle's own words about what a win has shown. */
  readonly closing?: Wordings;
  readonly shows?: 'tree' | 'counts';
};

function closingOn(board: Board, { closing, shows }: Ending): Wordings | undefined {
  if (shows !== 'counts' || !closing) return closing;
  const counts = board.turns.map((_, index) => countIn(candidatesOf(boardAfter(board, index)).all));
  const chain = `Numbers left: ${counts.join(' → ')}`;
  // The chain has an arrow fewer than there were guesses, so the last guess needs a word.
  const [earlier, last] = [guessesText(counts.length - 1), ordinalText(counts.length)];
  return [
    `${chain}\n${earlier} cut them down, and the ${last} named the one number left.\n${closing[0]}`,
    `${chain}\nThe ${last} guess named the one left.\n${closing.at(-1)}`,
  ];
}

function praiseFor({ wasCoached, hasTakenBack }: Ending): string {
  if (hasTakenBack) return 'Solved with help: you took back a slip.';
  return wasCoached
    ? 'Solved with help: you used the coach.'
    : 'Solved: every guess kept the win sure.';
}

export function reviewSafety(board: Board, ending: Ending): Review {
  const { turns } = board;
  const slip = slipOn(board);
  const commentary = commentaryOn(board);
  const revelation = commentary.revelation?.(board, ending.secret);

  function remarkAt(ordinal: number): Remark {
    if (!slip || ordinal < slip) return { tone: 'good', texts: ['safe guess', 'safe'] };
    if (ordinal === slip) return remarkOnSlip(boardAfter(board, ordinal - 1));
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
    verdict: slip ? `The win slipped away at your ${ordinalText(slip)} guess.` : praiseFor(ending),
    closing: slip ? pastSlipTexts(boardAfter(board, slip)) : closingOn(board, ending),
    keyOrdinals: [slip, revelation?.ordinal].filter((ordinal) => ordinal !== undefined),
    isPerfect: !slip,
  };
}
