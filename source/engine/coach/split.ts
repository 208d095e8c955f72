import type { Board } from '../round/board.js';
import { withTurn } from '../round/board.js';
import { countIn } from '../round/range.js';
import type { Wordings } from '../round/text.js';
import { variantOf } from '../round/twists/table.js';

/** What each hint would leave. It is arithmetic on what the player can see, and so no help. */
export type Split = { readonly lower: Wordings; readonly higher: Wordings };

/** Undefined where the guess divides nothing. */
export function splitBy(board: Board, guess: number): Split | undefined {
  const variant = variantOf(board);
  const isOnlyOne = countIn(variant.candidates(board).all) === 1;
  if (!board.rules.hints || isOnlyOne || variant.isWasted(board, guess)) return undefined;
  const side = (answer: keyof Split): Wordings => [
    `${countIn(variant.candidates(withTurn(board, { guess, answer })).all)} if ${answer}`,
  ];
  return { lower: side('lower'), higher: side('higher') };
}
