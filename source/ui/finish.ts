import { showsOutcome, type View } from '../engine/flow/view.js';
import type { Speaker } from '../sound/speaker.js';
import { say, warn } from '../terminal/output.js';
import type { Terminal } from '../terminal/terminal.js';

/** What stays on the normal screen, however the program ends. */
function sayFarewell(view: View, lastFrame: string): void {
  if (view.isExiting && showsOutcome(view)) say(lastFrame);
  if (view.share) say('', ...view.share.lines);
  warn(...view.notices);
}

/** Returns a listener for each view, which ends the program at the last one. */
export function watchForFinish(terminal: Terminal, speaker: Speaker): (view: View) => void {
  let latest: View | undefined;
  // Added after the terminal's own listener, so the normal screen is back by then.
  process.on('exit', () => latest && sayFarewell(latest, terminal.lastFrame));

  function finish(): void {
    speaker.finish();
    process.exit(0);
  }

  return (view) => {
    latest = view;
    // A microtask later, the last reports are in and the last frame is drawn.
    if (view.isExiting) queueMicrotask(finish);
  };
}
