import type { Slip } from '../engine/coach/slip.js';
import { slipTexts } from '../engine/coach/slip.js';
import type { PlayView, View } from '../engine/flow/view.js';
import { feedbackText } from '../engine/round/messages.js';

function statusLine({ board: { rules, turns }, left }: PlayView): string {
  const limit = rules.guesses === null ? '(no limit)' : `of ${rules.guesses}`;
  return `Guess ${turns.length + 1} ${limit}: ${left.summary}`;
}

function wayBackLine({ ordinal }: Slip): string {
  return `Enter u to take back guess ${ordinal} (it counts as help).`;
}

/** A slip is told once, as it happens, and the way back before every guess after it. */
function slipLines({ slip, board, feedback }: PlayView): string[] {
  if (!slip) return [];
  const isFresh = slip.ordinal === board.turns.length && feedback === board.turns.at(-1)?.answer;
  return [...(isFresh ? [slipTexts(slip, board)[0]] : []), wayBackLine(slip)];
}

/** What a person needs to hear, and the full screen would have shown, before the next prompt. */
export function statusLines({ screen, isExiting }: View): string[] {
  if (isExiting) return [];
  if (screen.name === 'result') return screen.slip ? [wayBackLine(screen.slip)] : [];
  if (screen.name !== 'play') return [];
  const { feedback, board, news, advice } = screen;
  return [
    feedback === 'taken-back' ? feedbackText(feedback, board.rules) : news,
    ...slipLines(screen),
    statusLine(screen),
    advice?.method,
  ].filter((line) => line !== undefined);
}
