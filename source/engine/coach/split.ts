import { type Board, withTurn } from '../round/board.js';
import { countIn } from '../round/range.js';
import { candidatesOf, guessesNeeded, variantOf } from '../round/solver.js';
import { counted, guessesText, type Wordings } from '../round/text.js';
import { commentaryOn } from './twists/table.js';

/** What each hint would leave. A player could work this out, so it does not count as help. */
export type Split = { readonly lower: Wordings; readonly higher: Wordings };

function withCost(texts: Wordings, answer: keyof Split, after: Board): Wordings {
  const needed = guessesNeeded(after);
  // A hint that is impossible, or that loses at once, has no cost to show.
  if (candidatesOf(after).all.length === 0 || !Number.isFinite(needed)) return texts;
  const more = counted(needed, 'more guess', 'more guesses');
  // The last wording is too brief to stand before a cost.
  const [full, brief = full] = [texts[0], texts.at(-2)];
  return [
    `${full} (${more})`,
    `${brief} (${more})`,
    `${brief}; ${guessesText(needed)}`,
    `${brief} (${needed} more)`,
    `if ${answer}: ${more}`,
    `${answer}: ${guessesText(needed)}`,
  ];
}

/** A guess that divides nothing has no split. `hasCosts` adds the guesses that each side takes. */
export function splitBy(board: Board, guess: number, hasCosts: boolean): Split | undefined {
  const variant = variantOf(board);
  const isOnlyOne = countIn(variant.candidates(board).all) === 1;
  if (!board.rules.hints || isOnlyOne || variant.isWasted(board, guess)) return undefined;

  function side(answer: keyof Split): Wordings {
    const texts = commentaryOn(board).prospect(board, { guess, answer });
    return hasCosts ? withCost(texts, answer, withTurn(board, { guess, answer })) : texts;
  }

  return { lower: side('lower'), higher: side('higher') };
}
