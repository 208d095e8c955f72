import { slipTexts } from '../engine/coach/slip.js';
import type { PlayView, View } from '../engine/flow/view.js';

function statusLine({ board: { rules, turns }, left }: PlayView): string {
  const limit = rules.guesses === null ? '(no limit)' : `of ${rules.guesses}`;
  return `Guess ${turns.length + 1} ${limit}: ${left.summary}`;
}

/** A slip is told once, as it happens. */
function slipLines({ slip, board, feedback }: PlayView): string[] {
  const isFresh = slip?.ordinal === board.turns.length && feedback === board.turns.at(-1)?.answer;
  return isFresh ? [slipTexts(slip, board)[0]] : [];
}

/** What a person needs to hear, and the full screen would have shown, before the next prompt. */
export function statusLines({ screen, statusMessage, isExiting }: View): string[] {
  const inPlay =
    screen.name === 'play' && !isExiting
      ? [screen.news, ...slipLines(screen), statusLine(screen)]
      : [];
  return [statusMessage, ...inPlay].filter((line) => line !== undefined);
}
