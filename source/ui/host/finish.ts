import { partingWord } from '../../engine/flow/navigation.js';
import type { State } from '../../engine/flow/state.js';
import { showsOutcome, viewOf } from '../../engine/flow/view.js';
import type { Speaker } from '../../sound/speaker.js';
import { say, warn } from '../../terminal/output.js';
import { leftMargin } from '../../terminal/painter.js';
import type { Terminal } from '../../terminal/terminal.js';

/** What stays on the normal screen, however the program ends. */
function sayFarewell(state: State, { frame, size }: Terminal): void {
  if (state.isExiting && showsOutcome(viewOf(state)))
    say(frame.text.replace(/^/gm, ' '.repeat(leftMargin(frame, size))));
  // Ctrl+C leaves a round as surely as q does.
  const parting = state.isExiting ? state.statusMessage : partingWord(state.screen);
  if (parting) say(parting);
  if (state.share) say('', ...state.share.lines);
  warn(...state.notices);
}

/** Returns a listener for each state, which ends the program at the last one. */
export function watchForFinish(terminal: Terminal, speaker: Speaker): (state: State) => void {
  let latest: State | undefined;
  // Added after the terminal's own listener, so the normal screen is back by then.
  process.on('exit', () => latest && sayFarewell(latest, terminal));

  function finish(): void {
    speaker.finish();
    process.exit(0);
  }

  return (state) => {
    latest = state;
    // A microtask later, the last reports are in and the last frame is drawn.
    if (state.isExiting) queueMicrotask(finish);
  };
}
