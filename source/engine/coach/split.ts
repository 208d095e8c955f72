import { type Board, withTurn } from '../round/board.js';
import { countIn } from '../round/range.js';
import { candidatesOf, guessesNeeded, variantOf } from '../round/solver.js';
import { guessesText, type Wordings } from '../round/text.js';
import { commentaryOn } from './twists/table.js';

/** What each hint would leave. A player could work this out, so it does not count as help. */
export type Split = { readonly lower: Wordings; readonly higher: Wordings };

function withCost(texts: Wordings, answer: keyof Split, after: Board): Wordings {
  const needed = guessesNeeded(after);
  // A hint that is impossible, or that loses at once, has no cost to show.
  if (candidatesOf(after).all.length === 0 || !Number.isFinite(needed)) return texts;
  const cost = guessesText(needed);
  const [full, brief = full, briefest] = [texts[0], texts.at(-2), texts.at(-1)];
  return [
    `${full} (need ${cost})`,
    `${brief} (need ${cost})`,
    `${brief}; ${cost}`,
    `${briefest} (need ${cost})`,
    `${answer}: ${cost}`,
  ];
}

export function divides(board: Board, guess: number): boolean {
  const isOnlyOne = countIn(candidatesOf(board).all) === 1;
  return board.rules.hints && !isOnlyOne && !variantOf(board).isWasted(board, guess);
}

/** A guess that divides nothing has no split. `hasCosts` adds the guesses that each side takes. */
export function splitBy(board: Board, guess: number, hasCosts: boolean): Split | undefined {
  if (!divides(board, guess)) return undefined;

  function side(answer: keyof Split): Wordings {
    const texts = commentaryOn(board).prospect(board, { guess, answer });
    return hasCosts ? withCost(texts, answer, withTurn(board, { guess, answer })) : texts;
  }

  return { lower: side('lower'), higher: side('higher') };
}
