import type { PlayView, View } from '../engine/flow/view.js';

function statusLine({ board: { rules, turns }, left }: PlayView): string {
  const limit = rules.guesses === null ? '(no limit)' : `of ${rules.guesses}`;
  return `Guess ${turns.length + 1} ${limit}: ${left.summary}`;
}

/** What a person needs to hear, and the full screen would have shown, before the next prompt. */
export function statusLines({ screen, isExiting }: View): string[] {
  if (isExiting) return [];
  if (screen.name !== 'play' && screen.name !== 'result') return [];
  const { note } = screen;
  const slipLines = note?.kind === 'slip' ? note.lines.map(([text]) => text) : [];
  // The review has just given the reason, which leaves the way back.
  if (screen.name === 'result') return slipLines.slice(1);
  return [screen.news, ...slipLines, statusLine(screen), screen.advice?.method].filter(
    (line) => line !== undefined,
  );
}
